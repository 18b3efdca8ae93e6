#include "kernel/vector/widths.h"

#include "kernel/lower/primitives.h"
#include "kernel/vector/cost.h"
#include "kernel/vector/loop_cost.h"
#include "kernel/vector/neighbours.h"
#include "kernel/vector/serial.h"
#include "kernel/vector/spans.h"

enum {
    MAX_VECTOR_INSTRUCTIONS = 2400, /* before second copies; code generation takes about a second for 10,000 */
    MAX_RIVAL_INSTRUCTIONS = 600,
    MAX_STREAMS = 16,
    MAX_CHEAP_STRIDE = 4, /* longer structs may take longer to transpose than to compute */
};

/* The registers that a loop's variables take for each vector of lanes; 0 if `node` heads no loop. */
static unsigned carried_registers(Analysis *analysis, const Node *node, const Cpu *cpu)
{
    if (node->loop->block != node->block)
        return 0;
    /* Lanes that leave early have a result to keep, and a mask. */
    unsigned registers = analysis_node(analysis, node->loop)->sheds_lanes ? 1 + !cpu->has_masks : 0;
    FOR_PHIS (phi, node->block)
        if (differs_within_parts(analysis, phi))
            registers += ir_size_of(analysis->ir, LLVMTypeOf(phi)) > 4 ? 2 : 1;
    return registers;
}

typedef struct {
    unsigned instructions, varying_instructions;
    unsigned carried_registers; /* by the loop that has most */
    unsigned scattered_accesses;
    bool has_barrier;
    unsigned least_lanes; /* of a gang of vectors */
} KernelCost;

static KernelCost cost_of_kernel(Analysis *analysis, const Cpu *cpu)
{
    KernelCost cost = {0};
    FOR_EACH (node, analysis->flow->blocks) {
        unsigned registers = carried_registers(analysis, node, cpu);
        cost.carried_registers = registers > cost.carried_registers ? registers : cost.carried_registers;
        FOR_INSTRUCTIONS (instruction, node->block) {
            cost.instructions++;
            cost.varying_instructions +=
                LLVMTypeOf(instruction) == analysis->ir->none || differs_within_parts(analysis, instruction);
            cost.scattered_accesses +=
                (opcode_of(instruction) == LLVMLoad || opcode_of(instruction) == LLVMStore) &&
                (cost_is_scattered(analysis, instruction) || cost_steps_over(analysis, instruction, MAX_CHEAP_STRIDE));
            cost.has_barrier |= primitive_of(instruction) == PRIMITIVE_BARRIER;
        }
    }
    return cost;
}

static unsigned affordable_lanes(const KernelCost *kernel, const Cpu *cpu, unsigned parts)
{
    while (parts > 1 && (parts * kernel->varying_instructions > MAX_VECTOR_INSTRUCTIONS ||
                         parts * kernel->carried_registers > cpu->registers * 3 / 4))
        parts /= 2;
    while (parts * cpu->lanes < kernel->least_lanes)
        parts *= 2;
    return parts * cpu->lanes;
}

/* Either rows of different lengths with little to compute, as in a sparse product, or rows that are independent enough
 * for vectors to run along them. */
static bool suits_one_lane(const LoopCost *cost, bool sheds_lanes)
{
    bool only_walks = cost->row_walks == cost->gathers && cost->written_rows == cost->scatters && !cost->vectors;
    bool is_sparse = sheds_lanes && (cost->row_walks || !cost->gathers) && loop_cost_is_mostly_scattering(cost);
    return is_sparse || (only_walks && cost->gathers + cost->scatters && !cost->carries_floats);
}

/* Whether a test of each lane's data decides if it enters the loop, so that few may. */
static bool is_entered_by_data(Analysis *analysis, const Node *loop)
{
    const Node *narrowed = analysis_narrowing(analysis, loop);
    for (; narrowed && narrowed->dominator; narrowed = analysis_narrowing(analysis, narrowed->dominator)) {
        const Node *fork = narrowed->dominator;
        if (fork->kind == NODE_BLOCK && fork->target_count == 2 &&
            cost_follows_data(analysis, LLVMGetCondition(LLVMGetBasicBlockTerminator(fork->block))))
            return true;
    }
    return false;
}

/* What all of a kernel's innermost loops say together. */
typedef struct {
    size_t count;
    unsigned parts;
    bool all_suit_one_lane, any_may_suit_one_lane, any_branches_by_data;
} LoopsCost;

static LoopsCost cost_of_loops(Analysis *analysis, const KernelCost *kernel)
{
    NodeList loops = loop_cost_innermost(analysis);
    /* Independent vectors hide the latency of a loop's recurrences, and each barrier costs each gang a dispatch. */
    LoopsCost all = {loops.count, kernel->has_barrier || loops.count ? 8 : 4, .all_suit_one_lane = true};
    FOR_EACH (loop, loops) {
        LoopCost cost = loop_cost_of(analysis, loop);
        bool sheds_lanes = analysis_node(analysis, loop)->sheds_lanes;
        /* Each row that is walked is a stream for the cache, which matters unless other gathers take the time. Lanes
         * that leave early idle the longer, the wider the gang. */
        bool only_streams = cost.row_walks && cost.row_walks == cost.gathers;
        bool is_crowded = sheds_lanes && (kernel->carried_registers > 3 || cost.has_long_values || cost.scatters);
        bool may_be_sparse = is_entered_by_data(analysis, loop);
        unsigned best = only_streams ? (MAX_STREAMS + analysis->shapes->part_lanes - 1) / analysis->shapes->part_lanes
                        : cost.row_walks || is_crowded ? 4
                                                       : 8;
        all.parts = best < all.parts ? best : all.parts;
        all.all_suit_one_lane &= suits_one_lane(&cost, sheds_lanes);
        all.any_may_suit_one_lane |=
            (may_be_sparse ? 8 : 3) * (cost.gathers + cost.scatters + cost.divisions) * GATHER_COST >
                cost.instructions ||
            (may_be_sparse && !sheds_lanes && !cost.carries_floats) || loop_cost_is_bounded_by_data(analysis, loop);
        all.any_branches_by_data |= cost.branches_by_data || may_be_sparse;
    }
    return all;
}

Widths widths_choose(Analysis *analysis, const Geometry *geometry)
{
    const Cpu *cpu = geometry->cpu;
    /* Such blocks are likely to be few, and so to leave lanes empty. */
    bool has_lone_threads = geometry->size.x * geometry->size.y * geometry->size.z == 1;
    KernelCost kernel = cost_of_kernel(analysis, cpu);
    /* A warp's threads may talk through memory even without `volatile`, and GPUs mostly let them. */
    bool is_short = kernel.instructions <= MAX_RIVAL_INSTRUCTIONS;
    bool may_talk = kernel.has_barrier || (!has_lone_threads && neighbours_may_share(analysis, analysis->flow->root));
    kernel.least_lanes = kernel.has_barrier || (may_talk && is_short) ? WARPCC_WARP_SIZE : 0;
    LoopsCost loops = cost_of_loops(analysis, &kernel);
    bool is_likely_scalar = loops.count && (has_lone_threads || loops.all_suit_one_lane);
    bool may_be_scalar = loops.any_may_suit_one_lane || (loops.count && geometry->span_bits) ||
                         kernel.scattered_accesses * GATHER_COST > kernel.instructions;
    bool allows_scalar = (is_likely_scalar || may_be_scalar) && !may_talk;
    bool starts_scalar = is_likely_scalar && allows_scalar;
    unsigned lanes = affordable_lanes(&kernel, cpu, loops.parts);
    Widths widths = {{starts_scalar ? 1 : lanes}, 1, kernel.least_lanes};
    if (kernel.has_barrier || !is_short)
        return widths;

    unsigned widest =
        affordable_lanes(&kernel, cpu, loops.parts > WARPCC_SPANNED_BLOCKS ? loops.parts : WARPCC_SPANNED_BLOCKS);
    widths.second_spans_blocks = !starts_scalar && widest >= WARPCC_SPANNED_BLOCKS * cpu->lanes &&
                                 widest >= WARPCC_SPANNED_BLOCKS * kernel.least_lanes &&
                                 spans_may_pay(analysis, geometry, kernel.carried_registers);

    /* Spilling a loop's variables can cost less than waiting on its recurrences. */
    kernel.carried_registers = 0;
    bool may_spill = lanes == cpu->lanes && affordable_lanes(&kernel, cpu, loops.parts) > lanes;
    if (widths.second_spans_blocks)
        widths.lanes[widths.count++] = widest;
    else if (may_spill || loops.any_may_suit_one_lane || loops.any_branches_by_data ||
             (has_lone_threads && loops.count))
        widths.lanes[widths.count++] = affordable_lanes(&kernel, cpu, starts_scalar || lanes <= 2 * cpu->lanes ? 4 : 2);
    if (may_be_scalar && allows_scalar && !starts_scalar)
        widths.lanes[widths.count++] = 1;
    widths.last_is_serial = may_talk && serial_loops(analysis, false).count > serial_loops(analysis, true).count;
    if (widths.last_is_serial)
        widths.lanes[widths.count++] = affordable_lanes(&kernel, cpu, 2);
    return widths;
}
