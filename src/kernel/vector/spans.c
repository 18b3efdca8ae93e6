#include "kernel/vector/spans.h"

#include "kernel/vector/cost.h"
#include "kernel/vector/locals.h"

enum { FAR_BYTES = 1024 };

static bool depends_on(Value value, Value source, Map *seen)
{
    if (!opcode_of(value) || map_get(seen, value))
        return value == source;
    map_put(seen, value, value);
    for (unsigned i = 0; i < operand_count(value); i++)
        if (depends_on(operand(value, i), source, seen))
            return true;
    return false;
}

static Value block_index(Value instruction) { return LLVMGetParam(function_of(instruction), PREPARED_BLOCK_X); }

/* A vector that is the same in every block, as where a block has a row of a product and a thread a column. */
static bool is_shared_by_blocks(Analysis *analysis, Value load)
{
    Map seen = {.arena = analysis->shapes->arena};
    return opcode_of(load) == LLVMLoad && differs_within_parts(analysis, load) &&
           !depends_on(address_of(load), block_index(load), &seen);
}

/* One block's places then tend to share a few sets of the cache, and the next blocks' to lie beside them. */
static bool permutes_by_index(Analysis *analysis, Value store)
{
    int64_t step = cost_lane_step(analysis, store);
    return opcode_of(store) == LLVMStore && cost_is_scattered(analysis, store) && (!step || step >= FAR_BYTES) &&
           !cost_follows_data(analysis, address_of(store));
}

static bool has_telling_access(Analysis *analysis)
{
    FOR_EACH (node, analysis->flow->blocks)
        FOR_INSTRUCTIONS (access, node->block)
            if (is_plain_access(access) && !is_in_small_memory(analysis->ir, address_of(access)) &&
                (node->loop->loop ? is_shared_by_blocks : permutes_by_index)(analysis, access))
                return LLVMGetFirstUse(block_index(access));
    return false;
}

bool spans_may_pay(Analysis *analysis, const Geometry *geometry, bool has_recurrences)
{
    /* Such blocks have too few vectors to hide the latency of a recurrence. */
    bool is_small = geometry_lanes(geometry) < 4 * geometry->cpu->lanes;
    return geometry->in_rank_order && ((is_small && has_recurrences) || has_telling_access(analysis));
}
