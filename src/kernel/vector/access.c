/* Writes loads and stores, by the cheapest way that the address's shape allows: scalars, windows, windows behind a test
 * of a guess, or gathers and scatters. A store never writes an element that no lane names: other threads may own it. */
#include "kernel/lower/primitives.h"
#include "kernel/vector/gather.h"
#include "kernel/vector/interleaved.h"
#include "kernel/vector/nearby.h"
#include "kernel/vector/prefetch.h"
#include "kernel/vector/records.h"
#include "kernel/vector/runs.h"
#include "kernel/vector/short_arrays.h"
#include "kernel/vector/stride.h"
#include "kernel/vector/window.h"

static bool is_needed(Gang *gang, Value access, unsigned part)
{
    return opcode_of(access) == LLVMStore || gang_shape(gang, access)->twin[part] == part;
}

static Value class_is_on(Gang *gang, const Shape *shape, unsigned leader)
{
    Mask members = {0};
    for (unsigned part = 0; part < gang->part_count; part++) {
        int64_t is_member[MAX_PART_LANES];
        for (unsigned i = 0; i < gang->part_lanes; i++)
            is_member[i] = shape->leader[part * gang->part_lanes + i] == leader;
        Value lanes = ir_int_vector(gang->ir->i1, is_member, gang->part_lanes);
        members.parts[part] = ir_binary(gang->ir, LLVMAnd, gang->mask.parts[part], lanes);
    }
    return mask_any(gang, &members);
}

/* Somewhere harmless for the access of a lane that is off. */
static Value unless_off(Gang *gang, Value is_on, Value address, Type type)
{
    return ir_select(gang->ir, is_on, address, ir_variable(gang->ir, type));
}

/* Where all lanes are on, any two of their indices lie in one array, so their difference does not wrap. In a loop that
 * difference is mostly fixed, and the rows of a gang can then share one running index. */
static Value lane_address(Gang *gang, Value access, unsigned lane)
{
    Ir *ir = gang->ir;
    Value address = address_of(access);
    Value index = opcode_of(address) == LLVMGetElementPtr ? operand(address, 1) : address;
    if (!gang->mask.is_full || !is_extension(index) || gang_shape(gang, index)->leader[lane] == 0 ||
        !flow_node_of(gang->analysis->flow, access)->loop->loop || !indexed_element_size(ir, index) ||
        !shape_is_uniform(gang_shape(gang, operand(address, 0))) ||
        (is_sign_extension(index) && gang_shape(gang, operand(index, 0))->widens))
        return gang_lane(gang, address, lane);
    gang_limit_allocations(gang, indexed_element_size(ir, index) * 3 / 2);
    Type element = LLVMGetGEPSourceElementType(address);
    Value first = gang_lane(gang, operand(index, 0), 0);
    Value distance = ir_binary(ir, LLVMSub, gang_lane(gang, operand(index, 0), lane), first);
    Value row =
        ir_element(ir, element, gang_lane(gang, operand(address, 0), 0), ir_resize(ir, distance, ir->size, true));
    return ir_element(ir, element, row, ir_cast(ir, opcode_of(index), first, ir->size));
}

static void load_by_class(Gang *gang, Value load)
{
    Ir *ir = gang->ir;
    const Shape *shape = gang_shape(gang, load);
    Value scalars[MAX_LANES] = {0};
    for (unsigned lane = 0; lane < gang->lanes; lane++) {
        if (shape->leader[lane] != lane)
            continue;
        Value address = lane_address(gang, load, lane);
        if (!gang->mask.is_full && shape->class_count > 1)
            address = unless_off(gang, class_is_on(gang, shape, lane), address, LLVMTypeOf(load));
        scalars[lane] = ir_load_aligned(ir, LLVMTypeOf(load), address, access_alignment(gang, load));
        if (ir_is_invariant_load(ir, load) && shape->class_count == 1)
            ir_mark_invariant(ir, scalars[lane]);
        if (gang->lanes == 1)
            apart_describe(gang->c, gang->apart, load, scalars[lane]);
    }
    gang_define_by_class(gang, load, scalars);
}

/* Of several stores to one place, the last lane's stays. */
static void store_once(Gang *gang, Value store)
{
    Ir *ir = gang->ir;
    Value value = operand(store, 0);
    Value last;
    if (gang->mask.is_full || shape_is_uniform(gang_shape(gang, value))) {
        last = gang_lane(gang, value, gang->lanes - 1);
    } else {
        Spilled spilled = gang_spill(gang, value);
        Value bits = mask_bits(gang, &gang->mask);
        Value above = ir_intrinsic(ir, "llvm.ctlz", LLVMTypeOf(bits), VALUES(bits, ir_int(ir->i1, 1)));
        last = gang_read_spilled(gang, &spilled,
                                 ir_binary_int(ir, LLVMXor, ir_resize(ir, above, ir->size, false), gang->lanes - 1));
    }
    Value written = ir_store_aligned(ir, last, gang_lane(gang, address_of(store), 0), access_alignment(gang, store));
    if (gang->lanes == 1)
        apart_describe(gang->c, gang->apart, store, written);
}

static bool is_worthwhile(Gang *gang, Value access, const Cover *cover)
{
    if (cover->has_repeats && opcode_of(access) == LLVMStore)
        return false;
    return cover->count <= gang->part_lanes / 2;
}

static Value access_windows(Gang *gang, Value access, unsigned part, const Cover *cover, const Value *addresses)
{
    Value mask = access_mask(gang, access, part);
    if (opcode_of(access) == LLVMLoad)
        return window_load(gang, cover, addresses, access, mask);
    window_store(gang, cover, addresses, access, gang_part(gang, operand(access, 0), part), mask);
    return NULL;
}

static void note_slow(Gang *gang, Value access, bool is_guarded)
{
    static const char *const costs[2][2] = {
        {"this store is a scatter",
         "this store is a scatter wherever neighbouring threads turn out not to be evenly spaced"},
        {"this load is a gather",
         "this load is a gather wherever neighbouring threads turn out not to be evenly spaced"},
    };
    LIST_PUSH(gang->arena, &gang->slow_accesses,
              (SlowAccess){access, costs[opcode_of(access) == LLVMLoad][is_guarded]});
}

static void access_known(Gang *gang, Value access, Value *results)
{
    const Shape *shape = gang_shape(gang, address_of(access));
    uint64_t size = ir_size_of(gang->ir, accessed_type(access));
    for (unsigned part = 0; part < gang->part_count; part++) {
        if (!is_needed(gang, access, part))
            continue;
        unsigned first = part * gang->part_lanes;
        Cover cover = window_cover(gang, shape->leader + first, shape->offset + first, size);
        if (!gang_holds_scalars(gang, address_of(access)) || !is_worthwhile(gang, access, &cover)) {
            if (!nearby_is_table(gang, access))
                note_slow(gang, access, false);
            results[part] = nearby_load(gang, access, part, gather_access);
            continue;
        }
        Value addresses[MAX_PART_LANES];
        for (unsigned i = 0; i < cover.count; i++)
            addresses[i] = lane_address(gang, access, first + cover.windows[i].lane);
        results[part] = access_windows(gang, access, part, &cover, addresses);
    }
}

/* Returns false, having written nothing, if there is no guess worth testing. */
static bool access_guessed(Gang *gang, Value access, Value *results)
{
    static const uint8_t one_class[MAX_PART_LANES];
    Ir *ir = gang->ir;
    int64_t stride;
    if (gang_holds_scalars(gang, address_of(access)) || !stride_guess(gang, address_of(access), &stride))
        return false;
    int64_t offsets[MAX_PART_LANES];
    for (unsigned i = 0; i < gang->part_lanes; i++)
        offsets[i] = stride * i;
    Cover cover = window_cover(gang, one_class, offsets, ir_size_of(ir, accessed_type(access)));
    if (!is_worthwhile(gang, access, &cover))
        return false;

    note_slow(gang, access, true);
    bool is_load = opcode_of(access) == LLVMLoad;
    for (unsigned part = 0; part < gang->part_count; part++) {
        if (!is_needed(gang, access, part))
            continue;
        /* The middle lane is the least likely to be clamped or off. */
        Probe probe = stride_probe(gang, address_of(access), part, stride, gang->part_lanes / 2);
        prefetch_guessed(gang, access, probe.first, stride);
        Value mask = access_mask(gang, access, part);
        Value misses = vector_any(ir, mask ? ir_binary(ir, LLVMAnd, probe.misses, mask) : probe.misses);
        Value result = is_load ? ir_variable(ir, gang_part_type(gang, LLVMTypeOf(access))) : NULL;
        IrIf choice = ir_if_likely(ir, ir_binary(ir, LLVMAnd, ir_not(ir, misses), probe.is_sound));
        Value addresses[MAX_PART_LANES];
        for (unsigned i = 0; i < cover.count; i++)
            addresses[i] = ir_offset(ir, probe.first, offsets[cover.windows[i].lane]);
        Value loaded = access_windows(gang, access, part, &cover, addresses);
        if (is_load)
            ir_store(ir, loaded, result);
        ir_else(ir, &choice);
        loaded = nearby_load(gang, access, part, gather_access);
        if (is_load)
            ir_store(ir, loaded, result);
        ir_end_if(ir, &choice);
        results[part] = is_load ? ir_get(ir, result) : NULL;
    }
    return true;
}

static void scatter(Gang *gang, Value store)
{
    note_slow(gang, store, false);
    scatter_gang(gang, store);
}

/* Returns false, having written nothing, if windows serve or nothing beats a gather or scatter. */
static bool access_far_apart(Gang *gang, Value access, Value *results)
{
    const Shape *shape = gang_shape(gang, address_of(access));
    Cover cover = window_cover(gang, shape->leader, shape->offset, ir_size_of(gang->ir, accessed_type(access)));
    bool is_known = gang_holds_scalars(gang, address_of(access));
    bool has_windows = is_known && is_worthwhile(gang, access, &cover);
    if (!has_windows && records_across_parts(gang, access, results))
        return true;
    /* Records cost about four windows. */
    if ((!is_known || cover.count > gang->part_lanes / 4) && !nearby_is_table(gang, access) &&
        records_begin(gang, access))
        return true;
    if (has_windows || opcode_of(access) == LLVMLoad)
        return false;
    if (!runs_store(gang, access, scatter))
        scatter(gang, access);
    return true;
}

static void access_memory(Gang *gang, Value access)
{
    bool is_load = opcode_of(access) == LLVMLoad;
    if (is_load && gang_shape(gang, access)->classes_in_a_part <= shapes_few_classes(gang->analysis->shapes)) {
        load_by_class(gang, access);
    } else if (shape_is_uniform(gang_shape(gang, address_of(access)))) {
        store_once(gang, access);
    } else {
        Value unused[MAX_PARTS];
        Value *results = is_load ? gang_define(gang, access)->parts : unused;
        if (!short_arrays_access(gang, access, results) && !access_guessed(gang, access, results) &&
            !access_far_apart(gang, access, results))
            access_known(gang, access, results);
    }
}

/* Within a block, lockstep alone orders accesses. For other blocks and the host to see them in order, they must stay
 * where they are. */
static void keep_in_order(Gang *gang, Value access, bool is_before)
{
    LLVMAtomicOrdering ordering = LLVMGetOrdering(access);
    if (is_plain_access(access) || space_of(gang->ir, address_of(access)) == SPACE_SHARED)
        return;
    bool is_store = opcode_of(access) == LLVMStore;
    if (ordering == LLVMAtomicOrderingSequentiallyConsistent && is_store && !is_before)
        LLVMBuildFence(gang->ir->builder, ordering, false, "");
    else if (ordering > LLVMAtomicOrderingMonotonic && is_store == is_before)
        LLVMBuildFence(gang->ir->builder, is_store ? LLVMAtomicOrderingRelease : LLVMAtomicOrderingAcquire, false, "");
    else
        ir_compiler_fence(gang->ir);
}

static void write_access(Gang *gang, Value access)
{
    const Group *group = map_get(&gang->grouped, access);
    group = group ? group : interleaved_begin(gang, access);
    if (group && group->lead == access)
        (group->is_record ? records_store : interleaved_write)(gang, group);
    if (group)
        return;
    keep_in_order(gang, access, true);
    access_memory(gang, access);
    keep_in_order(gang, access, false);
}

void widen_access(Gang *gang, Value access)
{
    Mask outer = gang->mask;
    prefetch_ahead(gang, access);
    if (!outer.is_full && opcode_of(access) == LLVMLoad && access_is_always_mapped(gang, access))
        gang->mask = mask_constant(gang, true);
    write_access(gang, access);
    gang->mask = outer;
}
