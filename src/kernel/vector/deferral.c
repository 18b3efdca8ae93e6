#include "kernel/vector/deferral.h"

#include "kernel/lower/primitives.h"

static bool is_unseen(Value atomic, LLVMAtomicRMWBinOp operation)
{
    return opcode_of(atomic) == LLVMAtomicRMW && LLVMGetAtomicRMWBinOp(atomic) == operation && !LLVMGetFirstUse(atomic);
}

static bool is_unseen_addition(Ir *ir, Value atomic)
{
    return is_unseen(atomic, LLVMAtomicRMWBinOpAdd) && LLVMTypeOf(atomic) == ir->i32;
}

/* Lanes that share one address, or have one each, are as quick without. */
static bool is_unseen_float_addition(Gang *gang, Value atomic)
{
    Type type = LLVMTypeOf(atomic);
    return is_unseen(atomic, LLVMAtomicRMWBinOpFAdd) && (type == gang->ir->f32 || type == gang->ir->f64) &&
           !gang_holds_scalars(gang, address_of(atomic));
}

/* The variable or kernel argument that an access goes through, or NULL if it is neither. */
static Value array_of(Gang *gang, Value access)
{
    Value object;
    if (shim_underlying_objects(address_of(access), &object, 1) != 1)
        return NULL;
    int64_t offset = 0;
    bool is_argument = ir_is_invariant_load(gang->ir, object) &&
                       LLVMIsAArgument(shim_strip_offsets(gang->ir->module, address_of(object), &offset));
    return is_argument || LLVMIsAGlobalVariable(object) || LLVMIsAArgument(object) ? object : NULL;
}

/* Loads an argument afresh, as its own load may come later or on another path. */
static Value start_of(Gang *gang, Value array)
{
    if (opcode_of(array) != LLVMLoad)
        return array;
    int64_t offset = 0;
    Value params = shim_strip_offsets(gang->ir->module, address_of(array), &offset);
    return ir_load_invariant(gang->ir, gang->ir->pointer, gang_lane(gang, params, 0), (size_t)offset);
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

Value deferral_condition(Gang *gang, Value atomic)
{
    Ir *ir = gang->ir;
    bool is_float = is_unseen_float_addition(gang, atomic);
    Value target = (is_float || is_unseen_addition(ir, atomic)) && gang->lanes > 1 ? array_of(gang, atomic) : NULL;
    if (!target || space_of(ir, address_of(atomic)) != SPACE_GLOBAL)
        return NULL;
    ValueList others = {0};
    FOR_ALL_INSTRUCTIONS (instruction, function_of(atomic))
        if (!note_other_array(gang, instruction, atomic, target, &others))
            return NULL;
    Value condition = ir_int(ir->i1, 1);
    FOR_EACH (other, others) {
        Value apart =
            ir_call_named(ir, "__warpcc_are_apart", ir->i32, VALUES(start_of(gang, target), start_of(gang, other)));
        /* So that it is asked once, outside the loops. */
        add_attribute_at(callee_of(apart), LLVMAttributeFunctionIndex, "memory", 0);
        add_attribute(callee_of(apart), "speculatable");
        add_attribute(callee_of(apart), "willreturn");
        condition = ir_binary(ir, LLVMAnd, condition, ir_compare_int(ir, LLVMIntNE, apart, 0));
    }
    if (shape_is_uniform(gang_shape(gang, address_of(atomic))))
        return condition;
    Value takes = ir_call_named(ir, is_float ? "__warpcc_takes_floats" : "__warpcc_takes_sums", ir->i32, NULL, 0);
    return ir_binary(ir, LLVMAnd, condition, ir_compare_int(ir, LLVMIntNE, takes, 0));
}

static void write_floats(Gang *gang, Value atomic)
{
    Ir *ir = gang->ir;
    Value lists[2];
    Value count = ir_variable(ir, ir->i32);
    Spilled spilled[2];
    for (unsigned i = 0; i < 2; i++) {
        lists[i] = gang_lane_array(gang, LLVMTypeOf(operand(atomic, i)));
        spilled[i] = gang_spill(gang, operand(atomic, i));
    }
    ir_store(ir, ir_i32(ir, 0), count);
    LaneLoop loop = gang_for_lanes(gang);
    Value place = ir_get(ir, count);
    for (unsigned i = 0; i < 2; i++)
        ir_store(ir, gang_read_spilled(gang, &spilled[i], loop.lane), gang_lane_array_at(gang, lists[i], place));
    ir_store(ir, ir_binary_int(ir, LLVMAdd, place, 1), count);
    gang_end_for_lanes(gang, &loop);
    ir_call_named(
        ir, "__warpcc_add_floats_later", ir->none,
        VALUES(lists[0], lists[1], ir_get(ir, count), ir_i32(ir, (int64_t)ir_size_of(ir, LLVMTypeOf(atomic)))));
}

void deferral_write(Gang *gang, Value atomic)
{
    Ir *ir = gang->ir;
    if (LLVMTypeOf(atomic) != ir->i32) {
        write_floats(gang, atomic);
        return;
    }
    bool has_one_address = shape_is_uniform(gang_shape(gang, address_of(atomic)));
    Value parts[MAX_PARTS];
    Value pointers[MAX_PARTS];
    for (unsigned part = 0; part < gang->part_count; part++) {
        Value amounts = gang_part(gang, operand(atomic, 1), part);
        parts[part] = ir_select(ir, gang->mask.parts[part], amounts, ir_int_like(amounts, 0));
        pointers[part] = ir_freeze(ir, gang_part(gang, address_of(atomic), part));
    }
    Value lists[] = {ir_concatenate(ir, pointers, gang->part_count), ir_concatenate(ir, parts, gang->part_count)};
    if (has_one_address) {
        lists[0] = gang_lane(gang, address_of(atomic), 0);
        lists[1] = ir_intrinsic(ir, "llvm.vector.reduce.add", ir->i32, VALUES(lists[1]));
    }
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        Value list = lists[i];
        lists[i] = gang_lane_array(gang, element_of(LLVMTypeOf(list)));
        ir_store_aligned(ir, list, lists[i], 1);
    }
    ir_call_named(ir, "__warpcc_add_later", ir->none,
                  VALUES(lists[0], lists[1], ir_i32(ir, has_one_address ? 1 : gang->lanes)));
}
