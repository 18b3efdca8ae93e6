#include "kernel/vector/collisions.h"

#include "kernel/vector/cost.h"
#include "kernel/vector/linear.h"
#include "kernel/vector/locals.h"

enum { WAY_BYTES = 4096, SHORTEST_PERIOD = 512 };

static unsigned count_lines(Gang *gang, Value store)
{
    const Shape *shape = gang_shape(gang, address_of(store));
    unsigned lines = 0;
    for (unsigned lane = 0; lane < gang->lanes; lane++) {
        unsigned other = 0;
        while (shape->leader[other] != shape->leader[lane] ||
               shape_step(shape, other) / LINE_BYTES != shape_step(shape, lane) / LINE_BYTES)
            other++;
        lines += other == lane;
    }
    return lines;
}

/* Lanes collide if they lie a multiple of this apart; 0 if they never do. A gang that comes back to its lines finds
 * them again, unless it has too many for their sets. */
static int64_t period_of(Gang *gang, Value store)
{
    unsigned lines = count_lines(gang, store);
    if (lines < LANES_BETWEEN_DRAINS)
        return 0;
    int64_t step = cost_trip_step(gang->ir, gang->analysis->flow, store);
    bool comes_back = lines < gang->lanes || (step && step > -LINE_BYTES && step < LINE_BYTES);
    int64_t period = WAY_BYTES;
    while (period > SHORTEST_PERIOD && (!comes_back || lines * period / 2 >= LANES_BETWEEN_DRAINS * WAY_BYTES))
        period /= 2;
    return period;
}

/* The low bits of a lane's distance from the first. Taken term by term, it can leave a loop that moves all lanes alike.
 */
static Value distance_to(Gang *gang, const Linear *address, unsigned lane)
{
    Ir *ir = gang->ir;
    Value sum = ir_i32(ir, 0);
    for (const Term *term = address->terms; term < address->terms + address->count; term++) {
        if (shape_is_uniform(gang_shape(gang, term->value)))
            continue;
        Value ends[] = {gang_lane(gang, term->value, 0), gang_lane(gang, term->value, lane)};
        for (size_t i = 0; i < COUNT_OF(ends); i++)
            ends[i] = is_kind(LLVMTypeOf(ends[i]), LLVMPointerTypeKind) ? ir_cast(ir, LLVMPtrToInt, ends[i], ir->i32)
                                                                        : ir_resize(ir, ends[i], ir->i32, false);
        Value distance = ir_binary(ir, LLVMSub, ends[1], ends[0]);
        sum = ir_binary(ir, LLVMAdd, sum, ir_binary_int(ir, LLVMMul, distance, term->factor));
    }
    return ir_freeze(ir, sum);
}

Value collisions_test(Gang *gang, Value store)
{
    Ir *ir = gang->ir;
    if (!machine_is_x86(LLVMGetTarget(ir->module)) || is_in_small_memory(ir, address_of(store)))
        return NULL;
    int64_t period = period_of(gang, store);
    Linear address = linear_of(ir, address_of(store));
    if (!period || !address.count || cost_lane_step(gang->analysis, store) % period)
        return NULL;
    /* An odd number of steps is a multiple of the period only if one step is. */
    Value distance = distance_to(gang, &address, gang->part_lanes - 1);
    Value rest = ir_binary_int(ir, LLVMAnd, distance, period - 1);
    return ir_binary(ir, LLVMAnd, ir_compare_int(ir, LLVMIntEQ, rest, 0), ir_compare_int(ir, LLVMIntNE, distance, 0));
}

/* An exchange waits for all earlier stores, and is quicker than a fence. */
void collisions_drain_if(Gang *gang, Value condition)
{
    Ir *ir = gang->ir;
    IrIf choice = ir_if_likely(ir, ir_not(ir, condition));
    ir_else(ir, &choice);
    LLVMSetVolatile(LLVMBuildAtomicRMW(ir->builder, LLVMAtomicRMWBinOpXchg, ir_variable(ir, ir->i32), ir_i32(ir, 0),
                                       LLVMAtomicOrderingMonotonic, false),
                    true);
    ir_end_if(ir, &choice);
}

void collisions_pace(Gang *gang, Value collides, unsigned part)
{
    if (collides && (part + 1) * gang->part_lanes % LANES_BETWEEN_DRAINS == 0)
        collisions_drain_if(gang, collides);
}
