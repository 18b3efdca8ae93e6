#include "kernel/vector/runs.h"

#include "kernel/lower/primitives.h"
#include "kernel/vector/linear.h"
#include "kernel/vector/stride.h"
#include "kernel/vector/window.h"

enum { ENDS = 2 };

/* Whether the address would be contiguous if its terms that depend on data were the same in all lanes. */
static bool is_shifted_row(Gang *gang, const Linear *address, int64_t size)
{
    for (unsigned lane = 0; lane < gang->lanes; lane++) {
        unsigned place = lane % gang->part_lanes;
        uint64_t offset = 0;
        for (const Term *term = address->terms; term < address->terms + address->count; term++) {
            const Shape *shape = gang_shape(gang, term->value);
            if (shape->classes_in_a_part == 1)
                offset +=
                    ((uint64_t)shape->offset[lane] - (uint64_t)shape->offset[lane - place]) * (uint64_t)term->factor;
        }
        if (offset != place * (uint64_t)size)
            return false;
    }
    return true;
}

static bool is_still_current(Value load, Value store)
{
    Value at = load;
    while (at && !shim_may_write(at))
        at = LLVMGetNextInstruction(at);
    return at == store;
}

/* The one term that depends on data, if it is looked up in a table. Comparing the lanes' indices then spares the
 * gather. */
static const Term *table_term(Gang *gang, Value store, const Linear *address)
{
    const Term *found = NULL;
    for (const Term *term = address->terms; term < address->terms + address->count; term++) {
        if (gang_shape(gang, term->value)->classes_in_a_part == 1)
            continue;
        if (found)
            return NULL;
        found = term;
    }
    return found && gang->mask.is_full && is_plain_access(found->value) && is_still_current(found->value, store) &&
                   stride_scale(gang, address_of(found->value))
               ? found
               : NULL;
}

/* What `value` is in one lane, from scalars alone, given that lane's `entry` of the table. */
static Value in_lane(Gang *gang, Value value, unsigned lane, Value load, Value entry)
{
    if (value == load)
        return entry;
    if (gang_shape(gang, value)->classes_in_a_part == 1)
        return gang_lane(gang, value, lane);
    Value operands[2];
    for (unsigned i = 0; i < operand_count(value); i++)
        operands[i] = in_lane(gang, operand(value, i), lane, load, entry);
    return ir_copy(gang->ir, value, operands, operand_count(value));
}

static Probe probe_by_index(Gang *gang, Value store, Value load, unsigned part, unsigned anchor)
{
    Ir *ir = gang->ir;
    Indexed table = stride_split(gang, address_of(load), part);
    Value index = ir_extract(ir, table.indices, anchor);
    Value place = stride_lane_address(gang, &table, index);
    Value entry = ir_load_aligned(ir, LLVMTypeOf(load), place, LLVMGetAlignment(load));
    Value address = in_lane(gang, address_of(store), part * gang->part_lanes + anchor, load, entry);
    return (Probe){ir_element(ir, accessed_type(store), address, ir_int(ir->size, -(int64_t)anchor)),
                   ir_compare(ir, LLVMIntNE, table.indices, ir_splat(ir, index, gang->part_lanes)), ir_int(ir->i1, 1)};
}

bool runs_store(Gang *gang, Value store, Scatter *scatter)
{
    Ir *ir = gang->ir;
    Value address = address_of(store);
    int64_t size = (int64_t)ir_size_of(ir, accessed_type(store));
    Linear linear = linear_of(ir, address);
    if (!gang->cpu->has_masks || gang_holds_scalars(gang, address) || space_of(ir, address) == SPACE_UNKNOWN ||
        LLVMSizeOfTypeInBits(ir->layout, accessed_type(store)) != 8 * (uint64_t)size ||
        !is_shifted_row(gang, &linear, size))
        return false;
    const Term *table = table_term(gang, store, &linear);
    if (table && linear.wrap_scale)
        gang_limit_allocations(gang, 3 * linear.wrap_scale);
    Value starts[MAX_PARTS][ENDS] = {0};
    Mask members[ENDS] = {0}, strays = {0};
    for (unsigned part = 0; part < gang->part_count; part++) {
        strays.parts[part] = gang->mask.parts[part];
        for (unsigned end = 0; end < ENDS; end++) {
            unsigned anchor = end * (gang->part_lanes - 1);
            Probe run = table ? probe_by_index(gang, store, table->value, part, anchor)
                              : stride_probe(gang, address, part, size, anchor);
            run.misses = ir_select(ir, run.is_sound, run.misses, ir_int_like(run.misses, 1));
            starts[part][end] = run.first;
            members[end].parts[part] = ir_binary(ir, LLVMAnd, strays.parts[part], ir_not(ir, run.misses));
            strays.parts[part] = ir_binary(ir, LLVMAnd, strays.parts[part], run.misses);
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
