#include "kernel/vector/gather.h"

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

/* Gives an address the form that the instruction takes: signed indices, and a scale of 1, 2, 4 or 8. */
static bool fit_instruction(Gang *gang, Value address, unsigned part, Indexed *split)
{
    Ir *ir = gang->ir;
    int64_t scale = gang->cpu->has_masks && gang->part_lanes == GATHER_LANES ? stride_scale(gang, address) : 0;
    if (!scale)
        return false;
    Value index = stride_index(gang, address);
    int64_t step = scale % MAX_SCALE ? scale & -scale : MAX_SCALE;
    bool is_small = is_in_small_memory(ir, address);
    if (scale > step && !is_small) {
        if (step < 4 || !is_extension(index) || !indexed_element_size(ir, index))
            return false;
        gang_limit_allocations(gang, (uint64_t)step * 3 / 2);
    }
    *split = stride_split(gang, address, part);
    split->indices = ir_binary_int(ir, LLVMMul, split->indices, scale / step);
    split->scale = step;
    if (scale == step && !is_small && split->is_unsigned && !is_sign_extension(index) &&
        LLVMTypeOf(operand(index, 0)) == ir->i32) {
        split->indices = ir_binary_int(ir, LLVMXor, split->indices, INT32_MIN);
        split->base = ir_offset(ir, split->base, -(int64_t)INT32_MIN * step);
    }
    return true;
}

/* Left to itself, LLVM moves sums between the base and the indices until it needs 64-bit addresses, and so twice the
 * instructions. */
static Value gather_by_indices(Ir *ir, const Indexed *address, Value mask, unsigned size)
{
    unsigned count = size / 4, lanes = GATHER_LANES / count;
    Type type = LLVMVectorType(ir_integer_type(ir, 8 * size), lanes);
    const char *name = size == 4 ? "llvm.x86.avx512.mask.gather.dpi.512" : "llvm.x86.avx512.mask.gather.dpq.512";
    Value pieces[2];
    for (unsigned i = 0; i < count; i++)
        pieces[i] =
            ir_intrinsic(ir, name, type,
                         VALUES(LLVMConstNull(type), address->base, ir_slice(ir, address->indices, i * lanes, lanes),
                                ir_slice(ir, mask, i * lanes, lanes), ir_i32(ir, address->scale)));
    return ir_concatenate(ir, pieces, count);
}

Value gather_words(Gang *gang, Value load, unsigned part, Type element, int64_t offset)
{
    Ir *ir = gang->ir;
    Type type = gang_part_type(gang, element);
    Value mask = access_mask(gang, load, part);
    mask = mask ? mask : ir_int(gang_part_type(gang, ir->i1), 1);
    Indexed split;
    if (!fit_instruction(gang, address_of(load), part, &split))
        return shim_build_masked_load(ir->builder, type, ir_offset(ir, gang_part(gang, address_of(load), part), offset),
                                      1, mask);
    split.base = ir_offset(ir, split.base, offset);
    Value words = gather_by_indices(ir, &split, mask, (unsigned)ir_size_of(ir, element));
    return ir_cast(ir, is_kind(element, LLVMPointerTypeKind) ? LLVMIntToPtr : LLVMBitCast, words, type);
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
