/* Writes atomics. Lanes that all name one address make a single update of it, with the results that they would have got
 * one after another. */
#include "kernel/lower/atomics.h"
#include "kernel/vector/deferral.h"

/* For the operations whose arguments can be combined first: how, and the argument that changes nothing. */
static bool is_associative(Value atomic, const char **combine, int64_t *neutral)
{
    unsigned bits = integer_bits(LLVMTypeOf(atomic));
    if (!bits || bits > 64)
        return false;
    int64_t highest = (int64_t)((UINT64_C(1) << (bits - 1)) - 1);
    const struct {
        LLVMAtomicRMWBinOp operation;
        const char *combine;
        int64_t neutral;
    } rows[] = {
        {LLVMAtomicRMWBinOpAdd, "llvm.vector.reduce.add", 0},
        {LLVMAtomicRMWBinOpSub, "llvm.vector.reduce.add", 0},
        {LLVMAtomicRMWBinOpAnd, "llvm.vector.reduce.and", -1},
        {LLVMAtomicRMWBinOpOr, "llvm.vector.reduce.or", 0},
        {LLVMAtomicRMWBinOpXor, "llvm.vector.reduce.xor", 0},
        {LLVMAtomicRMWBinOpMax, "llvm.vector.reduce.smax", -highest - 1},
        {LLVMAtomicRMWBinOpMin, "llvm.vector.reduce.smin", highest},
        {LLVMAtomicRMWBinOpUMax, "llvm.vector.reduce.umax", 0},
        {LLVMAtomicRMWBinOpUMin, "llvm.vector.reduce.umin", -1},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        if (rows[i].operation == LLVMGetAtomicRMWBinOp(atomic)) {
            *combine = rows[i].combine;
            *neutral = rows[i].neutral;
            return true;
        }
    }
    return false;
}

static Value shifted_up(Gang *gang, Value vector, unsigned distance, int64_t fill)
{
    int64_t indices[MAX_LANES];
    for (unsigned lane = 0; lane < gang->lanes; lane++)
        indices[lane] = lane < distance ? gang->lanes : lane - distance;
    return ir_shuffle(gang->ir, vector, ir_int_like(vector, fill), indices, gang->lanes);
}

static void combine_arguments(Gang *gang, Value atomic, Space space, const char *combine, int64_t neutral)
{
    Ir *ir = gang->ir;
    Value parts[MAX_PARTS];
    for (unsigned part = 0; part < gang->part_count; part++) {
        Value argument = gang_part(gang, operand(atomic, 1), part);
        parts[part] = ir_select(ir, gang->mask.parts[part], argument, ir_int_like(argument, neutral));
    }
    Value arguments = ir_concatenate(ir, parts, gang->part_count);
    Value total = ir_intrinsic(ir, combine, LLVMTypeOf(atomic), VALUES(arguments));
    Value old = atomic_emit(ir, atomic, space, (Value[]){gang_lane(gang, address_of(atomic), 0), total});
    if (!LLVMGetFirstUse(atomic))
        return;

    bool subtracts = LLVMGetAtomicRMWBinOp(atomic) == LLVMAtomicRMWBinOpSub;
    Value before = shifted_up(gang, arguments, 1, neutral);
    for (unsigned distance = 1; distance < gang->lanes; distance *= 2) {
        Value further = shifted_up(gang, before, distance, neutral);
        before = subtracts ? ir_binary(ir, LLVMAdd, before, further) : atomic_result(ir, atomic, before, further, NULL);
    }
    Value seen = atomic_result(ir, atomic, ir_splat(ir, old, gang->lanes), before, NULL);
    Held *held = gang_define(gang, atomic);
    for (unsigned part = 0; part < gang->part_count; part++)
        held->parts[part] = ir_slice(ir, seen, part * gang->part_lanes, gang->part_lanes);
}

/* Float sums depend on their order, so the lanes take their turns, but in a register. */
static void apply_in_turn(Gang *gang, Value atomic, Space space, Value results)
{
    Ir *ir = gang->ir;
    Spilled arguments = gang_spill(gang, operand(atomic, 1));
    Value running = ir_variable(ir, LLVMTypeOf(atomic));
    AtomicUpdate update = atomic_begin(ir, atomic, space, gang_lane(gang, address_of(atomic), 0));
    ir_store(ir, update.old, running);
    LaneLoop loop = gang_for_lanes(gang);
    Value old = ir_get(ir, running);
    if (results)
        ir_store(ir, old, gang_lane_array_at(gang, results, loop.lane));
    ir_store(ir, atomic_result(ir, atomic, old, gang_read_spilled(gang, &arguments, loop.lane), update.is_shared),
             running);
    gang_end_for_lanes(gang, &loop);
    atomic_commit(ir, &update, ir_get(ir, running));
}

/* Locked operations wait for their cache lines one after another, but prefetches wait side by side. */
static void claim_lines(Gang *gang, const Spilled *addresses)
{
    enum { FOR_WRITING = 1, KEEP_CLOSE = 3, DATA = 1 };
    Ir *ir = gang->ir;
    LaneLoop loop = gang_for_lanes(gang);
    ir_intrinsic(ir, "llvm.prefetch", ir->none,
                 VALUES(gang_read_spilled(gang, addresses, loop.lane), ir_i32(ir, FOR_WRITING), ir_i32(ir, KEEP_CLOSE),
                        ir_i32(ir, DATA)));
    gang_end_for_lanes(gang, &loop);
}

static void apply_lane_by_lane(Gang *gang, Value atomic, Space space, Value results)
{
    enum { MAX_OPERANDS = 3 };
    Spilled spilled[MAX_OPERANDS];
    Value operands[MAX_OPERANDS];
    unsigned count = opcode_of(atomic) == LLVMAtomicCmpXchg ? 3 : 2;
    for (unsigned i = 0; i < count; i++)
        spilled[i] = gang_spill(gang, operand(atomic, i));
    if (space != SPACE_SHARED && gang->lanes > 1)
        claim_lines(gang, &spilled[0]);
    LaneLoop loop = gang_for_lanes(gang);
    for (unsigned i = 0; i < count; i++)
        operands[i] = gang_read_spilled(gang, &spilled[i], loop.lane);
    Value old = atomic_emit(gang->ir, atomic, space, operands);
    if (results)
        ir_store(gang->ir, old, gang_lane_array_at(gang, results, loop.lane));
    gang_end_for_lanes(gang, &loop);
}

static void apply_now(Gang *gang, Value atomic)
{
    Space space = space_of(gang->ir, address_of(atomic));
    bool is_swap = opcode_of(atomic) == LLVMAtomicCmpXchg;
    bool has_one_address = !is_swap && gang->lanes > 1 && shape_is_uniform(gang_shape(gang, address_of(atomic)));
    const char *combine;
    int64_t neutral;
    if (has_one_address && is_associative(atomic, &combine, &neutral)) {
        combine_arguments(gang, atomic, space, combine, neutral);
        return;
    }
    LLVMUseRef use = LLVMGetFirstUse(atomic);
    Value results = use ? gang_lane_array(gang, accessed_type(atomic)) : NULL;
    (has_one_address ? apply_in_turn : apply_lane_by_lane)(gang, atomic, space, results);
    /* A swap's one user takes the old value out of its pair. */
    if (use)
        gang_define_from_array(gang, is_swap ? LLVMGetUser(use) : atomic, results);
}

void widen_atomic(Gang *gang, Value atomic)
{
    Value may_defer = deferral_condition(gang, atomic);
    if (!may_defer) {
        apply_now(gang, atomic);
        return;
    }
    IrIf choice = ir_if_likely(gang->ir, may_defer);
    deferral_write(gang, atomic);
    ir_else(gang->ir, &choice);
    apply_now(gang, atomic);
    ir_end_if(gang->ir, &choice);
}
