#include "kernel/vector/deferral.h"

#include "kernel/lower/params.h"
#include "kernel/lower/primitives.h"

/* One that is more than relaxed tells others that what came before it is done. */
static bool is_unseen(Value atomic, LLVMAtomicRMWBinOp operation)
{
    return opcode_of(atomic) == LLVMAtomicRMW && LLVMGetAtomicRMWBinOp(atomic) == operation &&
           !LLVMGetFirstUse(atomic) && LLVMGetOrdering(atomic) == LLVMAtomicOrderingMonotonic;
}

static bool is_unseen_addition(Ir *ir, Value atomic)
{
    return is_unseen(atomic, LLVMAtomicRMWBinOpAdd) && LLVMTypeOf(atomic) == ir->i32;
}

/* Lanes that share a few addresses are quicker to sum in a register. */
static bool is_unseen_float_addition(Gang *gang, Value atomic)
{
    Type type = LLVMTypeOf(atomic);
    return is_unseen(atomic, LLVMAtomicRMWBinOpFAdd) && (type == gang->ir->f32 || type == gang->ir->f64) &&
           (!gang_holds_scalars(gang, address_of(atomic)) || gang_shape(gang, address_of(atomic))->has_offsets);
}

/* The variable or kernel argument that an access goes through, or NULL if it is neither. */
static Value array_of(Gang *gang, Value access)
{
    Value object = only_object_of(address_of(access));
    if (!object)
        return NULL;
    uint64_t offset;
    bool is_argument = params_offset_of(gang->ir, object, &offset);
    return is_argument || LLVMIsAGlobalVariable(object) || LLVMIsAArgument(object) ? object : NULL;
}

/* Loads an argument afresh, as its own load may come later or on another path. */
static Value start_of(Gang *gang, Value array)
{
    uint64_t offset;
    if (!params_offset_of(gang->ir, array, &offset))
        return array;
    Value params = gang_lane(gang, LLVMGetParam(function_of(array), PREPARED_PARAMS), 0);
    return ir_load_invariant(gang->ir, gang->ir->pointer, params, (size_t)offset);
}

/* Adds the other global arrays that `instruction` accesses. Returns false if it might see or signal the additions. */
static bool note_other_array(Gang *gang, Value instruction, Value atomic, Value target, ValueList *others)
{
    LLVMOpcode opcode = opcode_of(instruction);
    Primitive primitive = primitive_of(instruction);
    if (!address_of(instruction))
        return opcode == LLVMCall && primitive != PRIMITIVE_NONE ? primitive != PRIMITIVE_YIELD : is_pure(instruction);
    if (space_of(gang->ir, address_of(instruction)) == SPACE_SHARED)
        return true;
    Value array = array_of(gang, instruction);
    /* Floats must be added in each thread's order, so only those that wait in the same lists may name the target. */
    if (is_unseen_addition(gang->ir, atomic) ? is_unseen_addition(gang->ir, instruction)
                                             : array == target && is_unseen_float_addition(gang, instruction))
        return true;
    bool only_adds = is_unseen_addition(gang->ir, instruction) || is_unseen(instruction, LLVMAtomicRMWBinOpFAdd);
    if (!array || array == target || !(is_plain_access(instruction) || only_adds))
        return false;
    /* The parameters of a prepared function are the packed arguments and the local arrays. */
    bool is_private = LLVMIsAArgument(array) || (LLVMIsAGlobalVariable(array) && LLVMIsGlobalConstant(array));
    FOR_EACH (known, *others)
        is_private |= known == array;
    if (!is_private)
        LIST_PUSH(gang->arena, others, array);
    return true;
}

/* The answer holds for the whole launch, so it is asked once, outside the loops. */
static Value ask_runtime(Ir *ir, const char *name, Type type, Value *arguments, unsigned count)
{
    Value answer = ir_call_named(ir, name, type, arguments, count);
    add_attribute_at(callee_of(answer), LLVMAttributeFunctionIndex, "memory", 0);
    add_attribute(callee_of(answer), "speculatable");
    add_attribute(callee_of(answer), "willreturn");
    return answer;
}

static Value private_bytes(Gang *gang, Value array)
{
    return ask_runtime(gang->ir, "__warpcc_private_bytes", gang->ir->size, VALUES(start_of(gang, array)));
}

Value deferral_condition(Gang *gang, Value atomic)
{
    Ir *ir = gang->ir;
    bool is_float = is_unseen_float_addition(gang, atomic) && !gang->is_rival;
    Value target = (is_float || is_unseen_addition(ir, atomic)) && gang->lanes > 1 ? array_of(gang, atomic) : NULL;
    if (!target || space_of(ir, address_of(atomic)) != SPACE_GLOBAL)
        return NULL;
    ValueList others = {0};
    FOR_ALL_INSTRUCTIONS (instruction, function_of(atomic))
        if (!note_other_array(gang, instruction, atomic, target, &others))
            return NULL;
    Value condition = ir_int(ir->i1, 1);
    FOR_EACH (other, others) {
        /* The runtime takes all variables for one array, as a pointer to the end of one may name the next. */
        if (LLVMIsAGlobalVariable(target) && LLVMIsAGlobalVariable(other))
            continue;
        Value apart =
            ask_runtime(ir, "__warpcc_are_apart", ir->i32, VALUES(start_of(gang, target), start_of(gang, other)));
        condition = ir_binary(ir, LLVMAnd, condition, ir_compare_int(ir, LLVMIntNE, apart, 0));
    }
    if (shape_is_uniform(gang_shape(gang, address_of(atomic))))
        return condition;
    gang->defers_floats |= is_float;
    Value takes = is_float ? private_bytes(gang, target) : ir_call_named(ir, "__warpcc_takes_sums", ir->i32, NULL, 0);
    return ir_binary(ir, LLVMAnd, condition, ir_compare_int(ir, LLVMIntNE, takes, 0));
}

static Value list_of_lanes(Gang *gang, Value value)
{
    Value parts[MAX_PARTS] = {0};
    for (unsigned part = 0; part < gang->part_count; part++)
        parts[part] = ir_freeze(gang->ir, gang_part(gang, value, part));
    Value list = gang_lane_array(gang, LLVMTypeOf(value));
    ir_store_aligned(gang->ir, ir_concatenate(gang->ir, parts, gang->part_count), list, 1);
    return list;
}

/* Moves the entries of the lanes that are on to the front of both lists, and returns their number. */
static Value close_gaps(Gang *gang, Value atomic, const Value lists[2])
{
    Ir *ir = gang->ir;
    Value count = ir_variable(ir, ir->i32);
    ir_store(ir, ir_i32(ir, 0), count);
    LaneLoop loop = gang_for_lanes(gang);
    Value place = ir_get(ir, count);
    for (unsigned i = 0; i < 2; i++) {
        Value entry = ir_load(ir, LLVMTypeOf(operand(atomic, i)), gang_lane_array_at(gang, lists[i], loop.lane));
        ir_store(ir, entry, gang_lane_array_at(gang, lists[i], place));
    }
    ir_store(ir, ir_binary_int(ir, LLVMAdd, place, 1), count);
    gang_end_for_lanes(gang, &loop);
    return ir_get(ir, count);
}

/* Lists the addresses and the amounts of the lanes that are on, and returns their number. */
static Value list_operands(Gang *gang, Value atomic, Value lists[2])
{
    for (unsigned i = 0; i < 2; i++)
        lists[i] = list_of_lanes(gang, operand(atomic, i));
    return gang->mask.is_full ? ir_i32(gang->ir, gang->lanes) : close_gaps(gang, atomic, lists);
}

static void write_floats(Gang *gang, Value atomic)
{
    Ir *ir = gang->ir;
    Value array = array_of(gang, atomic);
    Value start = ask_runtime(ir, "__warpcc_private_start", ir->pointer, VALUES(start_of(gang, array)));
    Value bytes = private_bytes(gang, array);
    Value lists[2];
    Value count = list_operands(gang, atomic, lists);
    Value size = ir_i32(ir, (int64_t)ir_size_of(ir, LLVMTypeOf(atomic)));
    ir_call_named(ir, "__warpcc_add_floats_later", ir->none, VALUES(start, bytes, lists[0], lists[1], count, size));
}

void deferral_write(Gang *gang, Value atomic)
{
    Ir *ir = gang->ir;
    if (LLVMTypeOf(atomic) != ir->i32) {
        write_floats(gang, atomic);
        return;
    }
    Value lists[2], count = ir_i32(ir, 1);
    if (shape_is_uniform(gang_shape(gang, address_of(atomic)))) {
        Value parts[MAX_PARTS] = {0};
        for (unsigned part = 0; part < gang->part_count; part++) {
            Value amounts = gang_part(gang, operand(atomic, 1), part);
            parts[part] = ir_select(ir, gang->mask.parts[part], amounts, ir_int_like(amounts, 0));
        }
        Value all = ir_concatenate(ir, parts, gang->part_count);
        lists[0] = ir_variable(ir, ir->pointer), lists[1] = ir_variable(ir, ir->i32);
        ir_store(ir, gang_lane(gang, address_of(atomic), 0), lists[0]);
        ir_store(ir, ir_intrinsic(ir, "llvm.vector.reduce.add", ir->i32, VALUES(all)), lists[1]);
    } else {
        count = list_operands(gang, atomic, lists);
    }
    ir_call_named(ir, "__warpcc_add_later", ir->none, VALUES(lists[0], lists[1], count));
}
