#include "kernel/vector/short_arrays.h"

#include "kernel/vector/locals.h"
#include "kernel/vector/stride.h"
#include "kernel/vector/window.h"

enum { MAX_VECTORS = 64 };

/* One part's view of the array. */
typedef struct {
    Value first, indices;
    int64_t step; /* from one element's vector to the next, in bytes */
    unsigned length;
    Type type;
} Column;

static Column column_of(Gang *gang, Value access, const LocalArray *array, unsigned part)
{
    Ir *ir = gang->ir;
    int64_t size = (int64_t)ir_size_of(ir, accessed_type(access));
    Value start = ir_offset(ir, gang_lane(gang, LLVMGetParam(function_of(access), PREPARED_LOCALS), 0), array->start);
    Indexed address = stride_split(gang, address_of(access), part);
    Value base = ir_binary(ir, LLVMSub, ir_cast(ir, LLVMPtrToInt, address.base, ir->i32),
                           ir_cast(ir, LLVMPtrToInt, start, ir->i32));
    Value offsets = ir_binary(ir, LLVMAdd, ir_binary_int(ir, LLVMMul, address.indices, address.scale),
                              ir_splat(ir, base, gang->part_lanes));
    return (Column){ir_offset(ir, start, size * part * gang->part_lanes),
                    ir_binary_int(ir, LLVMUDiv, offsets, size * gang->lanes), size * gang->lanes,
                    (unsigned)array->length, gang_part_type(gang, accessed_type(access))};
}

static Value place_of(Ir *ir, const Column *column, unsigned index)
{
    return ir_offset(ir, column->first, index * column->step);
}

/* Among the `count` elements from `index` on; that is a power of two. */
static Value choose(Ir *ir, const Column *column, unsigned index, unsigned count)
{
    unsigned half = count / 2;
    if (!half)
        return ir_load_aligned(ir, column->type, place_of(ir, column, index), 1);
    Value low = choose(ir, column, index, half);
    if (index + half >= column->length)
        return low;
    Value high = choose(ir, column, index + half, half);
    return ir_select(ir, ir_compare_int(ir, LLVMIntNE, ir_binary_int(ir, LLVMAnd, column->indices, half), 0), high,
                     low);
}

/* No other gang sees these vectors, so the lanes that keep their elements may write them back. */
static void update(Ir *ir, const Column *column, Value value, Value mask)
{
    Value indices = mask ? ir_select(ir, mask, column->indices, ir_int_like(column->indices, -1)) : column->indices;
    for (unsigned index = 0; index < column->length; index++) {
        Value old = ir_load_aligned(ir, column->type, place_of(ir, column, index), 1);
        Value chosen = ir_select(ir, ir_compare_int(ir, LLVMIntEQ, indices, index), value, old);
        ir_store_aligned(ir, chosen, place_of(ir, column, index), 1);
    }
}

bool short_arrays_access(Gang *gang, Value access, Value *results)
{
    Ir *ir = gang->ir;
    LocalArray array = locals_array_of(ir, access);
    Type type = accessed_type(access);
    /* No instruction gathers or scatters narrow elements. */
    unsigned longest = ir_size_of(ir, type) < 4 ? 2 * gang->part_lanes : gang->part_lanes;
    if (!array.length || array.length > longest || array.length * gang->part_count > MAX_VECTORS ||
        LLVMSizeOfTypeInBits(ir->layout, type) != 8 * ir_size_of(ir, type) ||
        gang_holds_scalars(gang, address_of(access)) || !stride_scale(gang, address_of(access)))
        return false;
    for (unsigned part = 0; part < gang->part_count; part++) {
        Column column = column_of(gang, access, &array, part);
        if (opcode_of(access) == LLVMLoad)
            results[part] = choose(ir, &column, 0, next_power_of_two(column.length));
        else
            update(ir, &column, gang_part(gang, operand(access, 0), part), access_mask(gang, access, part));
    }
    return true;
}
