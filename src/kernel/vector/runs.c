#include "kernel/vector/runs.h"

#include "kernel/lower/primitives.h"
#include "kernel/vector/linear.h"
#include "kernel/vector/stride.h"
#include "kernel/vector/window.h"

/* Whether the address would be contiguous if its terms that depend on data were the same in all lanes. */
static bool is_shifted_row(Gang *gang, Value store)
{
    Linear address = linear_of(gang->ir, address_of(store));
    int64_t step = 0;
    for (unsigned i = 0; i < address.count; i++) {
        const Shape *shape = gang_shape(gang, address.terms[i].value);
        if (shape->classes_in_a_part == 1)
            step += shape_step(shape, 1) * address.terms[i].factor;
    }
    return step == (int64_t)ir_size_of(gang->ir, accessed_type(store));
}

bool runs_store(Gang *gang, Value store, Scatter *scatter)
{
    enum { ENDS = 2 };
    Ir *ir = gang->ir;
    Value address = address_of(store);
    int64_t size = (int64_t)ir_size_of(ir, accessed_type(store));
    if (!gang->cpu->has_masks || gang_holds_scalars(gang, address) || space_of(ir, address) == SPACE_UNKNOWN ||
        LLVMSizeOfTypeInBits(ir->layout, accessed_type(store)) != 8 * (uint64_t)size || !is_shifted_row(gang, store))
        return false;
    Value starts[MAX_PARTS][ENDS];
    Mask members[ENDS] = {0}, strays = {0};
    for (unsigned part = 0; part < gang->part_count; part++) {
        strays.parts[part] = gang->mask.parts[part];
        for (unsigned end = 0; end < ENDS; end++) {
            Value misses = stride_misses(gang, address, part, size, end * (gang->part_lanes - 1), &starts[part][end]);
            members[end].parts[part] = ir_binary(ir, LLVMAnd, strays.parts[part], ir_not(ir, misses));
            strays.parts[part] = ir_binary(ir, LLVMAnd, strays.parts[part], misses);
        }
    }
    IrIf choice = ir_if(ir, mask_any(gang, &strays));
    scatter(gang, store);
    ir_else(ir, &choice);
    for (unsigned part = 0; part < gang->part_count; part++)
        for (unsigned end = 0; end < ENDS; end++)
            shim_build_masked_store(ir->builder, gang_part(gang, operand(store, 0), part), starts[part][end],
                                    access_alignment(gang, store), members[end].parts[part]);
    ir_end_if(ir, &choice);
    return true;
}
