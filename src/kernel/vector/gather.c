#include "kernel/vector/gather.h"

#include "kernel/vector/collisions.h"
#include "kernel/vector/locals.h"
#include "kernel/vector/stride.h"
#include "kernel/vector/window.h"

enum { GATHER_LANES = 16, MAX_SCALE = 8 };

/* LLVM would make 64-bit addresses and take them out of their vectors, which is twice the work of reloading indices. */
static Value load_one_by_one(Gang *gang, Value load, unsigned part)
{
    Ir *ir = gang->ir;
    Indexed address = stride_split(gang, address_of(load), part);
    Value indices = ir_variable(ir, LLVMTypeOf(address.indices));
    LLVMSetVolatile(ir_store_aligned(ir, address.indices, indices, 1), true);
    Value result = LLVMGetPoison(gang_part_type(gang, LLVMTypeOf(load)));
    for (unsigned lane = 0; lane < gang->part_lanes; lane++) {
        Value index = ir_load(ir, ir->i32, ir_element(ir, ir->i32, indices, ir_i32(ir, lane)));
        LLVMSetVolatile(index, true);
        Value place = stride_lane_address(gang, &address, index);
        result =
            ir_insert(ir, result, ir_load_aligned(ir, LLVMTypeOf(load), place, access_alignment(gang, load)), lane);
    }
    return result;
}

/* For addresses that lie at known distances. */
static Value load_lane_by_lane(Gang *gang, Value load, unsigned part)
{
    Value result = LLVMGetPoison(gang_part_type(gang, LLVMTypeOf(load)));
    for (unsigned lane = 0; lane < gang->part_lanes; lane++) {
        Value place = gang_lane(gang, address_of(load), part * gang->part_lanes + lane);
        Value loaded = ir_load_aligned(gang->ir, LLVMTypeOf(load), place, access_alignment(gang, load));
        result = ir_insert(gang->ir, result, loaded, lane);
    }
    return result;
}

/* Whether the index can be counted in steps of fewer bytes, because it is no larger than its array. */
static bool bound_index(Gang *gang, Value address, int64_t step)
{
    Value index = stride_index(gang, address);
    bool is_small = is_in_small_memory(gang->ir, address);
    if ((step < 4 && !is_small) || !stride_starts_in_array(gang, address) || !is_extension(index) ||
        !indexed_element_size(gang->ir, index))
        return false;
    if (!is_small)
        gang_limit_allocations(gang, (uint64_t)step * 3 / 2);
    return true;
}

/* Gives an address the form that the instruction takes: signed indices, and a scale of 1, 2, 4 or 8. Returns the lanes
 * whose indices then overflow, or NULL if none can. */
static Value fit_instruction(Gang *gang, Value address, Indexed *split)
{
    Ir *ir = gang->ir;
    Value index = stride_index(gang, address), overflows = NULL;
    bool is_unsigned = split->is_unsigned && !is_sign_extension(index) && LLVMTypeOf(operand(index, 0)) == ir->i32;
    int64_t step = split->scale % MAX_SCALE ? split->scale & -split->scale : MAX_SCALE, factor = split->scale / step;
    if (factor == 1 && is_unsigned) {
        split->indices = ir_binary_int(ir, LLVMXor, split->indices, INT32_MIN);
        split->base = ir_offset(ir, split->base, -(int64_t)INT32_MIN * step);
    }
    if (factor > 1 && !bound_index(gang, address, step)) {
        int64_t most = INT32_MAX / factor, least = is_unsigned ? 0 : -most;
        overflows = ir_compare_int(ir, LLVMIntUGT, ir_binary_int(ir, LLVMSub, split->indices, least), most - least);
    }
    split->indices = ir_binary_int(ir, LLVMMul, split->indices, factor);
    split->scale = step;
    return overflows;
}

/* Left to itself, LLVM moves sums between the base and the indices until it needs 64-bit addresses, and so twice the
 * instructions. */
static Value gather_by_indices(Ir *ir, const Indexed *address, Value mask, Type element)
{
    unsigned size = (unsigned)ir_size_of(ir, element), count = size / 4, lanes = GATHER_LANES / count;
    Type type = LLVMVectorType(ir_integer_type(ir, 8 * size), lanes);
    const char *name = size == 4 ? "llvm.x86.avx512.mask.gather.dpi.512" : "llvm.x86.avx512.mask.gather.dpq.512";
    Value pieces[2];
    for (unsigned i = 0; i < count; i++)
        pieces[i] =
            ir_intrinsic(ir, name, type,
                         VALUES(LLVMConstNull(type), address->base, ir_slice(ir, address->indices, i * lanes, lanes),
                                ir_slice(ir, mask, i * lanes, lanes), ir_i32(ir, address->scale)));
    return ir_cast(ir, is_kind(element, LLVMPointerTypeKind) ? LLVMIntToPtr : LLVMBitCast,
                   ir_concatenate(ir, pieces, count), LLVMVectorType(element, GATHER_LANES));
}

static void scatter_by_indices(Ir *ir, const Indexed *address, Value mask, Value values)
{
    Type element = element_of(LLVMTypeOf(values));
    unsigned size = (unsigned)ir_size_of(ir, element), lanes = GATHER_LANES / (size / 4);
    const char *name = size == 4 ? "llvm.x86.avx512.mask.scatter.dpi.512" : "llvm.x86.avx512.mask.scatter.dpq.512";
    values = ir_cast(ir, is_kind(element, LLVMPointerTypeKind) ? LLVMPtrToInt : LLVMBitCast, values,
                     LLVMVectorType(ir_integer_type(ir, 8 * size), GATHER_LANES));
    for (unsigned first = 0; first < GATHER_LANES; first += lanes)
        ir_intrinsic(ir, name, ir->none,
                     VALUES(address->base, ir_slice(ir, mask, first, lanes),
                            ir_slice(ir, address->indices, first, lanes), ir_slice(ir, values, first, lanes),
                            ir_i32(ir, address->scale)));
}

static Value gather_by_addresses(Gang *gang, Value address, unsigned part, Type type, int64_t offset, Value mask)
{
    Value addresses = ir_offset(gang->ir, gang_part(gang, address, part), offset);
    return shim_build_masked_load(gang->ir->builder, type, addresses, 1, mask);
}

static bool has_instruction(Gang *gang, Value address)
{
    return gang->cpu->has_masks && gang->part_lanes == GATHER_LANES && stride_scale(gang, address);
}

Value gather_words(Gang *gang, Value load, unsigned part, Type element, int64_t offset)
{
    Ir *ir = gang->ir;
    Type type = gang_part_type(gang, element);
    Value address = address_of(load), mask = access_mask(gang, load, part);
    mask = mask ? mask : ir_int(gang_part_type(gang, ir->i1), 1);
    if (!has_instruction(gang, address))
        return gather_by_addresses(gang, address, part, type, offset, mask);
    Indexed split = stride_split(gang, address, part);
    split.base = ir_offset(ir, split.base, offset);
    Value overflows = fit_instruction(gang, address, &split);
    if (!overflows)
        return gather_by_indices(ir, &split, mask, element);
    Value result = ir_variable(ir, type);
    IrIf choice = ir_if_likely(ir, ir_not(ir, vector_any(ir, ir_binary(ir, LLVMAnd, overflows, mask))));
    ir_store(ir, gather_by_indices(ir, &split, mask, element), result);
    ir_else(ir, &choice);
    ir_store(ir, gather_by_addresses(gang, address, part, type, offset, mask), result);
    ir_end_if(ir, &choice);
    return ir_get(ir, result);
}

static bool is_word(Ir *ir, Type type)
{
    uint64_t bits = LLVMSizeOfTypeInBits(ir->layout, type);
    return bits == 32 || bits == 64;
}

Value gather_access(Gang *gang, Value access, unsigned part)
{
    Ir *ir = gang->ir;
    Value address = address_of(access), mask = access_mask(gang, access, part);
    Type type = accessed_type(access);
    bool is_load = opcode_of(access) == LLVMLoad;
    if (is_load && gang->cpu->has_masks && is_word(ir, type))
        return gather_words(gang, access, part, type, 0);
    if (is_load && !mask && gang_holds_scalars(gang, address))
        return load_lane_by_lane(gang, access, part);
    if (is_load && !mask && stride_scale(gang, address))
        return load_one_by_one(gang, access, part);
    if (!is_load && is_word(ir, type) && has_instruction(gang, address)) {
        Indexed split = stride_split(gang, address, part);
        if (!fit_instruction(gang, address, &split)) {
            scatter_by_indices(ir, &split, gang->mask.parts[part], gang_part(gang, operand(access, 0), part));
            return NULL;
        }
    }
    /* LLVM makes scalar accesses of the rest, where a mask would cost a branch for each. */
    Value addresses = gang_part(gang, address, part), all = ir_int(gang_part_type(gang, ir->i1), 1);
    if (mask)
        addresses = ir_select(ir, mask, addresses, ir_splat(ir, ir_variable(ir, type), gang->part_lanes));
    if (is_load)
        return shim_build_masked_load(ir->builder, gang_part_type(gang, type), addresses,
                                      access_alignment(gang, access), all);
    shim_build_masked_store(ir->builder, gang_part(gang, operand(access, 0), part), addresses,
                            access_alignment(gang, access), all);
    return NULL;
}

/* As quick as taking the vectors apart and far shorter; under a mask with few lanes on, quicker. */
static void store_lane_by_lane(Gang *gang, Value store, bool drains)
{
    Spilled addresses = gang_spill(gang, address_of(store));
    Spilled values = gang_spill(gang, operand(store, 0));
    LaneLoop loop = gang_for_lanes(gang);
    Value address = gang_read_spilled(gang, &addresses, loop.lane);
    ir_store_aligned(gang->ir, gang_read_spilled(gang, &values, loop.lane), address, access_alignment(gang, store));
    if (drains) {
        Value place = ir_binary_int(gang->ir, LLVMURem, loop.lane, LANES_BETWEEN_DRAINS);
        collisions_drain_if(gang, ir_compare_int(gang->ir, LLVMIntEQ, place, 0));
    }
    gang_end_for_lanes(gang, &loop);
}

static void store_without_instruction(Gang *gang, Value store, Value collides)
{
    IrIf choice = ir_if_likely(gang->ir, collides ? ir_not(gang->ir, collides) : ir_int(gang->ir->i1, 1));
    store_lane_by_lane(gang, store, false);
    ir_else(gang->ir, &choice);
    if (collides)
        store_lane_by_lane(gang, store, true);
    ir_end_if(gang->ir, &choice);
}

/* The instruction takes as long for one lane as for all, which is as long as the loop takes for a quarter of them. */
void scatter_gang(Gang *gang, Value store)
{
    Ir *ir = gang->ir;
    Value address = address_of(store), collides = collisions_test(gang, store);
    if (!has_instruction(gang, address) || !is_word(ir, accessed_type(store))) {
        store_without_instruction(gang, store, collides);
        return;
    }
    Value bits = mask_bits(gang, &gang->mask);
    Value suits =
        ir_compare_int(ir, LLVMIntUGT, ir_intrinsic(ir, "llvm.ctpop", LLVMTypeOf(bits), VALUES(bits)), gang->lanes / 4);
    Indexed splits[MAX_PARTS];
    for (unsigned part = 0; part < gang->part_count; part++) {
        splits[part] = stride_split(gang, address, part);
        Value overflows = fit_instruction(gang, address, &splits[part]);
        if (overflows)
            suits = ir_select(ir, vector_any(ir, ir_binary(ir, LLVMAnd, overflows, gang->mask.parts[part])),
                              ir_int(ir->i1, 0), suits);
    }
    IrIf choice = ir_if(ir, suits);
    for (unsigned part = 0; part < gang->part_count; part++) {
        scatter_by_indices(ir, &splits[part], gang->mask.parts[part], gang_part(gang, operand(store, 0), part));
        collisions_pace(gang, collides, part);
    }
    ir_else(ir, &choice);
    store_lane_by_lane(gang, store, false);
    ir_end_if(ir, &choice);
}
