#include "kernel/vector/prefetch.h"

#include "kernel/lower/primitives.h"
#include "kernel/vector/linear.h"

enum { LONGEST_PIECE_BYTES = 256, LEAST_AHEAD_BYTES = 128 };

void prefetch_line(Ir *ir, Value address, bool for_writing)
{
    enum { KEEP_CLOSE = 3, DATA = 1 };
    ir_intrinsic(ir, "llvm.prefetch", ir->none,
                 VALUES(address, ir_i32(ir, for_writing), ir_i32(ir, KEEP_CLOSE), ir_i32(ir, DATA)));
}

/* How far the address moves from one block to the next, if that is a constant. */
static int64_t step_of_blocks(Gang *gang, Value access)
{
    Linear address = linear_of(gang->ir, address_of(access));
    int64_t step = 0;
    for (unsigned i = 0; i < address.count; i++)
        if (address.terms[i].value == LLVMGetParam(function_of(access), PREPARED_BLOCK_X))
            step += address.terms[i].factor;
    return step;
}

void prefetch_for_later_blocks(Gang *gang, Value access)
{
    const Flow *flow = gang->analysis->flow;
    Value address = address_of(access);
    if (!gang->goes_by_blocks || gang->lanes == 1 || flow_node_of(flow, access)->loop != flow->root ||
        !gang_holds_scalars(gang, address) || space_of(gang->ir, address) != SPACE_GLOBAL)
        return;
    int64_t step = step_of_blocks(gang, access);
    const Shape *shape = gang_shape(gang, address);
    if (step <= 0 || step > LONGEST_PIECE_BYTES || shape_step(shape, 1) <= 0 || shape_step(shape, 1) > step)
        return;
    int64_t ahead = step > LEAST_AHEAD_BYTES ? step : LEAST_AHEAD_BYTES;
    for (unsigned part = 0; part < gang->part_count; part++)
        if (shape->twin[part] == part)
            prefetch_line(gang->ir, ir_offset(gang->ir, gang_lane(gang, address, part * gang->part_lanes), ahead),
                          opcode_of(access) == LLVMStore);
}
