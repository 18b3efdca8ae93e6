/* Writes atomics. Lanes that all name one address make a single update of it, with the results that they would have got
 * one after another. */
#include "kernel/lower/atomics.h"
#include "kernel/vector/deferral.h"
#include "kernel/vector/prefetch.h"

enum { MAX_OPERANDS = 3, CROWD_LANES = 3, NEAR_BYTES = 1 << 19 };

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
static void apply_in_turn(Gang *gang, Value atomic, Value address, const Spilled *arguments, Value results)
{
    Ir *ir = gang->ir;
    Value running = ir_variable(ir, LLVMTypeOf(atomic));
    AtomicUpdate update = atomic_begin(ir, atomic, space_of(ir, address_of(atomic)), address);
    ir_store(ir, update.old, running);
    LaneLoop loop = gang_for_lanes(gang);
    Value old = ir_get(ir, running);
    if (results)
        gang_set_in_array(gang, results, loop.lane, old);
    ir_store(ir, atomic_result(ir, atomic, old, gang_read_spilled(gang, arguments, loop.lane), update.is_shared),
             running);
    gang_end_for_lanes(gang, &loop);
    atomic_commit(ir, &update, ir_get(ir, running));
}

/* Whether the lanes' addresses lie further apart than the nearer caches reach. */
static Value are_far_apart(Gang *gang, Value address)
{
    Ir *ir = gang->ir;
    Value places =
        ir_cast(ir, LLVMPtrToInt, ir_freeze(ir, gang_part(gang, address, 0)), gang_part_type(gang, ir->size));
    Value start = ir_binary_int(ir, LLVMSub, ir_extract(ir, places, 0), NEAR_BYTES);
    Value distances = ir_binary(ir, LLVMSub, places, ir_splat(ir, start, gang->part_lanes));
    return vector_any(ir, ir_compare_int(ir, LLVMIntUGT, distances, 2 * (int64_t)NEAR_BYTES));
}

/* Locked operations wait for their cache lines one after another, but prefetches wait side by side. In a small array
 * they would only take lines from other cores too early. */
static void claim_lines(Gang *gang, Value atomic, const Spilled *addresses)
{
    IrIf is_large = ir_if(gang->ir, are_far_apart(gang, address_of(atomic)));
    LaneLoop loop = gang_for_lanes(gang);
    prefetch_line(gang->ir, gang_read_spilled(gang, addresses, loop.lane), true);
    gang_end_for_lanes(gang, &loop);
    ir_end_if(gang->ir, &is_large);
}

static void apply_lane_by_lane(Gang *gang, Value atomic, const Spilled *spilled, Value results)
{
    Space space = space_of(gang->ir, address_of(atomic));
    Value operands[MAX_OPERANDS];
    if (space != SPACE_SHARED && gang->lanes > 1 && !atomic_settles(atomic))
        claim_lines(gang, atomic, &spilled[0]);
    LaneLoop loop = gang_for_lanes(gang);
    for (unsigned i = 0; i < operand_count(atomic); i++)
        operands[i] = gang_read_spilled(gang, &spilled[i], loop.lane);
    Value old = atomic_emit(gang->ir, atomic, space, operands);
    if (results)
        gang_set_in_array(gang, results, loop.lane, old);
    gang_end_for_lanes(gang, &loop);
}

/* In shared memory, giving each lane that is off a place of its own costs less than finding the lanes that are on. */
static void apply_in_every_lane(Gang *gang, Value atomic, Spilled *spilled, Value results)
{
    Ir *ir = gang->ir;
    Mask outer = gang->mask;
    Value addresses = gang_lane_array(gang, ir->pointer), spares = gang_lane_array(gang, accessed_type(atomic));
    for (unsigned part = 0; part < gang->part_count; part++) {
        int64_t lanes[MAX_LANES] = {0};
        for (unsigned i = 0; i < gang->part_lanes; i++)
            lanes[i] = part * gang->part_lanes + i;
        Value spare = gang_lane_array_at(gang, spares, ir_int_vector(ir->size, lanes, gang->part_lanes));
        Value chosen = ir_select(ir, outer.parts[part], gang_part(gang, address_of(atomic), part), spare);
        ir_store_aligned(ir, chosen, gang_lane_array_at(gang, addresses, ir_i32(ir, lanes[0])), 1);
    }
    spilled[0] = (Spilled){ir->pointer, .array = addresses};
    gang->mask = mask_constant(gang, true);
    apply_lane_by_lane(gang, atomic, spilled, results);
    gang->mask = outer;
}

/* Of the lanes in `bits`, those with the same address as the first, which goes to `address`. */
static Value lanes_like_first(Gang *gang, Value atomic, const Spilled *addresses, Value bits, Value *address)
{
    Ir *ir = gang->ir;
    Value first = ir_intrinsic(ir, "llvm.cttz", LLVMTypeOf(bits), VALUES(bits, ir_int(ir->i1, 1)));
    *address = gang_read_spilled(gang, addresses, ir_resize(ir, first, ir->size, false));
    Mask same = {0};
    for (unsigned part = 0; part < gang->part_count; part++)
        same.parts[part] = ir_freeze(ir, ir_compare(ir, LLVMIntEQ, gang_part(gang, address_of(atomic), part),
                                                    ir_splat(ir, *address, gang->part_lanes)));
    return ir_binary(ir, LLVMAnd, mask_bits(gang, &same), bits);
}

/* Where the lanes name only a few addresses, each address gets one locked operation. */
static void apply_address_by_address(Gang *gang, Value atomic, const Spilled *spilled, Value results)
{
    Ir *ir = gang->ir;
    Mask outer = gang->mask;
    Value bits = mask_bits(gang, &outer);
    Value address;
    Value alike = lanes_like_first(gang, atomic, spilled, bits, &address);
    Value crowd = ir_intrinsic(ir, "llvm.ctpop", LLVMTypeOf(bits), VALUES(alike));
    IrIf is_crowded = ir_if(ir, ir_compare_int(ir, LLVMIntUGE, crowd, CROWD_LANES));
    Value remaining = ir_variable(ir, LLVMTypeOf(bits));
    ir_store(ir, bits, remaining);
    Block next = ir_loop(ir);
    bits = ir_get(ir, remaining);
    alike = lanes_like_first(gang, atomic, spilled, bits, &address);
    Value lanes = ir_cast(ir, LLVMBitCast, alike, LLVMVectorType(ir->i1, gang->lanes));
    gang->mask = (Mask){0};
    for (unsigned part = 0; part < gang->part_count; part++)
        gang->mask.parts[part] = ir_slice(ir, lanes, part * gang->part_lanes, gang->part_lanes);
    apply_in_turn(gang, atomic, address, &spilled[1], results);
    gang->mask = outer;
    bits = ir_binary(ir, LLVMXor, bits, alike);
    ir_store(ir, bits, remaining);
    ir_repeat_while(ir, next, ir_compare_int(ir, LLVMIntNE, bits, 0));
    ir_else(ir, &is_crowded);
    apply_lane_by_lane(gang, atomic, spilled, results);
    ir_end_if(ir, &is_crowded);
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
    Spilled spilled[MAX_OPERANDS] = {0};
    for (unsigned i = 0; i < operand_count(atomic); i++)
        spilled[i] = gang_spill(gang, operand(atomic, i));
    if (has_one_address)
        apply_in_turn(gang, atomic, gang_lane(gang, address_of(atomic), 0), &spilled[1], results);
    else if (space == SPACE_SHARED && !gang->mask.is_full && gang->lanes == WARPCC_WARP_SIZE && !is_swap &&
             !gang_holds_scalars(gang, address_of(atomic)))
        apply_in_every_lane(gang, atomic, spilled, results);
    else if (is_swap || gang->lanes == 1 || space == SPACE_SHARED || atomic_settles(atomic) ||
             gang_shape(gang, address_of(atomic))->has_offsets)
        apply_lane_by_lane(gang, atomic, spilled, results);
    else
        apply_address_by_address(gang, atomic, spilled, results);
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
