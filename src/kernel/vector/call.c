/* Writes calls: warp operations as permutes and mask arithmetic, intrinsics on vectors, and the rest lane by lane. */
#include "kernel/lower/primitives.h"
#include "kernel/vector/absentees.h"

#include <assert.h>

static void widen_ballot(Gang *gang, Value call)
{
    Ir *ir = gang->ir;
    Mask voters = {0};
    for (unsigned part = 0; part < gang->part_count; part++) {
        Value votes = ir_compare_int(ir, LLVMIntNE, gang_part(gang, operand(call, 1), part), 0);
        voters.parts[part] = ir_select(ir, gang->mask.parts[part], votes, ir_int_like(votes, 0));
    }
    Value bits = mask_bits(gang, &voters);
    const Shape *shape = gang_shape(gang, call);
    Held *held = gang_define(gang, call);
    for (unsigned lane = 0; held->scalars && lane < gang->lanes; lane++)
        if (shape->leader[lane] == lane)
            held->scalars[lane] = ir_binary(ir, LLVMAnd, bits, gang_lane(gang, operand(call, 0), lane));
    for (unsigned part = 0; held->parts && part < gang->part_count; part++) {
        Value members = gang_part(gang, operand(call, 0), part);
        held->parts[part] = ir_binary(ir, LLVMAnd, ir_splat(ir, bits, gang->part_lanes), members);
    }
}

/* NEON picks bytes from a table of four registers, which is half a warp, and gives 0 for an index beyond it. */
static Value look_up(Ir *ir, Value warp, Value sources)
{
    enum { REGISTER_LANES = 4, REGISTER_BYTES = 16, TABLE_REGISTERS = 4, TABLE_BYTES = 64 };
    Type bytes = LLVMVectorType(ir->i8, REGISTER_BYTES);
    Value table = ir_cast(ir, LLVMBitCast, warp, LLVMVectorType(ir->i8, 2 * TABLE_BYTES));
    Value indices = ir_binary_int(ir, LLVMAdd, ir_binary_int(ir, LLVMMul, sources, 0x04040404), 0x03020100);
    unsigned count = LLVMGetVectorSize(LLVMTypeOf(sources)) / REGISTER_LANES;
    Value results[MAX_PARTS];
    for (unsigned i = 0; i < count; i++) {
        Value wanted = ir_cast(ir, LLVMBitCast, ir_slice(ir, indices, i * REGISTER_LANES, REGISTER_LANES), bytes);
        Value halves[2];
        for (unsigned half = 0; half < 2; half++) {
            Value arguments[TABLE_REGISTERS + 1];
            for (unsigned j = 0; j < TABLE_REGISTERS; j++)
                arguments[j] = ir_slice(ir, table, half * TABLE_BYTES + j * REGISTER_BYTES, REGISTER_BYTES);
            arguments[TABLE_REGISTERS] = ir_binary_int(ir, LLVMXor, wanted, (int64_t)half * TABLE_BYTES);
            halves[half] = ir_intrinsic(ir, "llvm.aarch64.neon.tbl4", bytes, arguments, COUNT_OF(arguments));
        }
        results[i] = ir_binary(ir, LLVMOr, halves[0], halves[1]);
    }
    return ir_cast(ir, LLVMBitCast, ir_concatenate(ir, results, count), LLVMTypeOf(sources));
}

static Value permute(Gang *gang, const Value *parts, Value sources)
{
    Ir *ir = gang->ir;
    if (!gang->cpu->permute)
        return look_up(ir, ir_concatenate(ir, parts, gang->part_count), sources);
    Value source_part = ir_binary_int(ir, LLVMUDiv, sources, gang->part_lanes);
    Value result = NULL;
    for (unsigned part = 0; part < gang->part_count; part++) {
        Value taken = ir_intrinsic(ir, gang->cpu->permute, LLVMTypeOf(sources), VALUES(parts[part], sources));
        result = result ? ir_select(ir, ir_compare_int(ir, LLVMIntEQ, source_part, part), taken, result) : taken;
    }
    return result;
}

static void widen_shuffle(Gang *gang, Value call)
{
    Ir *ir = gang->ir;
    Value offered[MAX_PARTS];
    for (unsigned part = 0; part < gang->part_count; part++) {
        Value value = ir_freeze(ir, gang_part(gang, operand(call, 1), part));
        offered[part] =
            gang->mask.is_full ? value : ir_select(ir, gang->mask.parts[part], value, ir_int_like(value, 0));
    }
    Value warp = ir_concatenate(ir, offered, gang->part_count);
    Value source = operand(call, 2);
    const Shape *sources = gang_shape(gang, source);
    if (shape_is_uniform(sources)) {
        gang_define_uniform(gang, call, LLVMBuildExtractElement(ir->builder, warp, gang_lane(gang, source, 0), ""));
        return;
    }
    Held *held = gang_define(gang, call);
    for (unsigned part = 0; part < gang->part_count; part++) {
        int64_t indices[MAX_LANES];
        for (unsigned i = 0; i < gang->part_lanes; i++)
            indices[i] = sources->offset[part * gang->part_lanes + i] & (WARPCC_WARP_SIZE - 1);
        held->parts[part] = sources->is_constant ? ir_shuffle(ir, warp, NULL, indices, gang->part_lanes)
                                                 : permute(gang, offered, ir_freeze(ir, gang_part(gang, source, part)));
    }
}

static void call_for_each_lane(Gang *gang, Value call)
{
    Ir *ir = gang->ir;
    unsigned count = operand_count(call); /* the last is the callee, which may differ by lane too */
    Spilled *spilled = ARENA_ARRAY(gang->arena, Spilled, count);
    Value *arguments = ARENA_ARRAY(gang->arena, Value, count);
    for (unsigned i = 0; i < count; i++)
        spilled[i] = gang_spill(gang, operand(call, i));
    /* A struct is used only through its fields, so those are the results. */
    ValueList results = {0};
    ValueList arrays = {0};
    if (is_kind(LLVMTypeOf(call), LLVMStructTypeKind))
        results = users_of(gang->arena, call);
    else if (LLVMGetFirstUse(call))
        LIST_PUSH(gang->arena, &results, call);
    FOR_EACH (result, results)
        LIST_PUSH(gang->arena, &arrays, gang_lane_array(gang, LLVMTypeOf(result)));

    LaneLoop loop = gang_for_lanes(gang);
    for (unsigned i = 0; i < count; i++)
        arguments[i] = gang_read_spilled(gang, &spilled[i], loop.lane);
    Value copy = ir_copy(ir, call, arguments, count);
    LLVMSetTailCall(copy, false);
    for (size_t i = 0; i < results.count; i++) {
        Value value = results.items[i] == call ? copy : ir_copy(ir, results.items[i], &copy, 1);
        gang_set_in_array(gang, arrays.items[i], loop.lane, value);
    }
    gang_end_for_lanes(gang, &loop);
    for (size_t i = 0; i < results.count; i++)
        gang_define_from_array(gang, results.items[i], arrays.items[i]);
}

void widen_call(Gang *gang, Value call)
{
    Primitive primitive = primitive_of(call);
    bool is_warp_wide =
        primitive == PRIMITIVE_BALLOT || primitive == PRIMITIVE_SHUFFLE || primitive == PRIMITIVE_ACTIVE_MASK;
    assert(!is_warp_wide || gang->lanes == WARPCC_WARP_SIZE);
    absentees_follow(gang, call);
    switch (primitive) {
    case PRIMITIVE_BALLOT: widen_ballot(gang, call); return;
    case PRIMITIVE_SHUFFLE: widen_shuffle(gang, call); return;
    case PRIMITIVE_ACTIVE_MASK: gang_define_uniform(gang, call, mask_bits(gang, &gang->mask)); return;
    /* A gang is always in step. */
    case PRIMITIVE_STEP:
    case PRIMITIVE_SYNC_WARP: return;
    /* The schedule suspends the gang at these. */
    case PRIMITIVE_BARRIER:
    case PRIMITIVE_YIELD: ir_copy(gang->ir, call, NULL, 0); return;
    default: break;
    }
    bool has_result = LLVMTypeOf(call) != gang->ir->none && !is_kind(LLVMTypeOf(call), LLVMStructTypeKind);
    if (is_gang_wide_call(call)) {
        Value result = ir_copy(gang->ir, call, NULL, 0);
        if (has_result)
            gang_define_uniform(gang, call, result);
    } else if (has_result && callee_of(call) && is_pure(call) &&
               (gang_holds_scalars(gang, call) || is_vector_intrinsic(call))) {
        widen_arithmetic(gang, call);
    } else {
        call_for_each_lane(gang, call);
    }
}
