#include "kernel/vector/cost.h"

#include "kernel/lower/primitives.h"
#include "kernel/vector/linear.h"
#include "kernel/vector/locals.h"
#include "kernel/vector/neighbours.h"
#include "kernel/vector/spans.h"

#include <stdlib.h>

enum {
    MAX_VECTOR_INSTRUCTIONS = 2400, /* before second copies; code generation takes about a second for 10,000 */
    MAX_UNROLLED_INSTRUCTIONS = 100,
    ROW_WALK_UNROLL = 4,
    MAX_STREAMS = 16,
    MAX_NEAR_ELEMENTS = 8,
    SHORT_STRUCT = 4, /* longer ones may take longer to transpose than to compute */
    TRIPS_OF_A_LOOP = 8,
    MAX_RIVAL_INSTRUCTIONS = 600,
    MAX_STEPS = 40,
    GATHER_COST = 12, /* in vector instructions */
};

/* An innermost loop, where the time is taken to go. */
typedef struct {
    unsigned instructions, gathers, row_walks;
    unsigned writes, scatters, written_rows;
    unsigned vectors;   /* accesses whose lanes are near each other */
    unsigned divisions; /* by an integer that is not a constant */
    bool carries_floats, has_long_values;
    bool branches_by_data; /* a few lanes may keep the rest waiting */
} LoopCost;

static bool is_innermost(const Node *loop)
{
    FOR_EACH (node, loop->body)
        if (node->kind == NODE_LOOP)
            return false;
    return true;
}

int64_t cost_lane_step(Analysis *analysis, Value access)
{
    const Shape *shape = analysis_shape(analysis, address_of(access));
    return shape->leader[1] == 0 ? llabs(shape_step(shape, 1)) : 0;
}

static bool steps_over(Analysis *analysis, Value access, int64_t elements)
{
    return cost_lane_step(analysis, access) > elements * (int64_t)ir_size_of(analysis->ir, accessed_type(access));
}

bool cost_is_scattered(Analysis *analysis, Value access)
{
    return differs_within_parts(analysis, address_of(access)) || steps_over(analysis, access, MAX_NEAR_ELEMENTS);
}

static bool counts_by_one(const Node *loop, Value value)
{
    if (opcode_of(value) != LLVMPHI || LLVMGetInstructionParent(value) != loop->block)
        return false;
    for (unsigned i = 0; i < operand_count(value); i++) {
        Value next = operand(value, i);
        if (opcode_of(next) == LLVMAdd && operand(next, 0) == value && operand(next, 1) == ir_int_like(value, 1))
            return true;
    }
    return false;
}

bool cost_walks_a_row(Ir *ir, const Flow *flow, Value access)
{
    const Node *loop = flow_node_of(flow, access)->loop;
    Linear address = linear_of(ir, address_of(access));
    int64_t step = 0;
    for (unsigned i = 0; i < address.count; i++) {
        Value term = address.terms[i].value;
        if (counts_by_one(loop, term))
            step += address.terms[i].factor;
        else if (opcode_of(term) && flow_contains(loop, flow_node_of(flow, term)))
            return false;
    }
    return step == (int64_t)ir_size_of(ir, accessed_type(access));
}

unsigned cost_trips(const Node *node)
{
    unsigned trips = 1;
    for (const Node *loop = node->loop; loop->loop && trips < 1000; loop = loop->loop)
        trips *= TRIPS_OF_A_LOOP;
    return trips;
}

static bool depends_on_data(Analysis *analysis, Value condition)
{
    if (opcode_of(condition) != LLVMICmp)
        return differs_within_parts(analysis, condition);
    return differs_within_parts(analysis, operand(condition, 0)) ||
           differs_within_parts(analysis, operand(condition, 1));
}

static bool follows_data(Analysis *analysis, Value value, unsigned *steps)
{
    if (!opcode_of(value) || !differs_within_parts(analysis, value) || ++*steps > MAX_STEPS)
        return false;
    if (opcode_of(value) == LLVMLoad || (opcode_of(value) == LLVMPHI && analysis_blends(analysis, value)))
        return true;
    for (unsigned i = 0; i < operand_count(value); i++)
        if (follows_data(analysis, operand(value, i), steps))
            return true;
    return false;
}

bool cost_follows_data(Analysis *analysis, Value value)
{
    unsigned steps = 0;
    return follows_data(analysis, value, &steps);
}

static void count_access(Analysis *analysis, Value access, LoopCost *cost)
{
    if (!cost_is_scattered(analysis, access)) {
        cost->vectors += analysis_shape(analysis, address_of(access))->has_offsets;
    } else if (opcode_of(access) == LLVMLoad) {
        cost->gathers++;
        cost->row_walks += cost_walks_a_row(analysis->ir, analysis->flow, access);
    } else {
        cost->scatters++;
        cost->written_rows += opcode_of(access) == LLVMStore && cost_walks_a_row(analysis->ir, analysis->flow, access);
    }
}

static LoopCost cost_of_loop(Analysis *analysis, const Node *loop)
{
    LoopCost cost = {0};
    FOR_EACH (node, loop->body) {
        if (node->kind != NODE_BLOCK)
            continue;
        FOR_INSTRUCTIONS (instruction, node->block) {
            LLVMOpcode opcode = opcode_of(instruction);
            cost.instructions++;
            cost.writes += shim_may_write(instruction) && !is_in_small_memory(analysis->ir, address_of(instruction));
            cost.carries_floats |=
                opcode == LLVMPHI && node->block == loop->block && LLVMCanValueUseFastMathFlags(instruction);
            cost.has_long_values |= (opcode == LLVMLoad || opcode == LLVMPHI) &&
                                    ir_size_of(analysis->ir, LLVMTypeOf(instruction)) > 4 &&
                                    !shape_is_uniform(analysis_shape(analysis, instruction));
            cost.divisions += is_division(opcode) && !LLVMIsConstant(operand(instruction, 1)) &&
                              differs_within_parts(analysis, instruction);
            if (address_of(instruction))
                count_access(analysis, instruction, &cost);
            if (opcode == LLVMBr && analysis_node(analysis, node)->parts_lanes)
                cost.branches_by_data |= depends_on_data(analysis, LLVMGetCondition(instruction));
        }
    }
    return cost;
}

/* Either rows of different lengths with little to compute, as in a sparse product, or rows that are independent enough
 * for vectors to run along them. */
static bool suits_one_lane(const LoopCost *cost, bool sheds_lanes)
{
    bool only_walks = cost->row_walks == cost->gathers && cost->written_rows == cost->scatters && !cost->vectors;
    bool is_sparse = sheds_lanes && (cost->row_walks || !cost->gathers) &&
                     (cost->gathers + cost->scatters) * GATHER_COST > cost->instructions;
    return is_sparse || (only_walks && cost->gathers + cost->scatters && !cost->carries_floats);
}

bool cost_suits_one_lane(Analysis *analysis, const Node *loop)
{
    LoopCost cost = cost_of_loop(analysis, loop);
    bool has_uneven_rows = cost.row_walks && cost.branches_by_data && analysis_node(analysis, loop)->sheds_lanes;
    return is_innermost(loop) && (has_uneven_rows || cost.scatters) &&
           (cost.gathers + cost.scatters) * GATHER_COST > cost.instructions;
}

bool cost_suits_own_vectors(Analysis *analysis, const Node *loop)
{
    LoopCost cost = cost_of_loop(analysis, loop);
    return is_innermost(loop) && !cost.carries_floats && !cost.vectors && !analysis_node(analysis, loop)->sheds_lanes;
}

static void find_innermost(Arena *arena, const Node *level, NodeList *loops)
{
    FOR_EACH (node, level->body) {
        if (node->kind == NODE_LOOP && is_innermost(node))
            LIST_PUSH(arena, loops, node);
        else if (node->kind == NODE_LOOP)
            find_innermost(arena, node, loops);
    }
}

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
                (cost_is_scattered(analysis, instruction) || steps_over(analysis, instruction, SHORT_STRUCT));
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
    /* Old code has a warp's threads talk through shared memory even without `volatile`, and GPUs mostly let it. */
    while (kernel->has_barrier && parts * cpu->lanes < WARPCC_WARP_SIZE)
        parts *= 2;
    return parts * cpu->lanes;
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
    NodeList loops = {0};
    find_innermost(analysis->shapes->arena, analysis->flow->root, &loops);
    /* Independent vectors hide the latency of a loop's recurrences, and each barrier costs each gang a dispatch. */
    LoopsCost all = {loops.count, kernel->has_barrier || loops.count ? 8 : 4, .all_suit_one_lane = true};
    FOR_EACH (loop, loops) {
        LoopCost cost = cost_of_loop(analysis, loop);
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
            (may_be_sparse && !sheds_lanes && !cost.carries_floats);
        all.any_branches_by_data |= cost.branches_by_data || may_be_sparse;
    }
    return all;
}

Widths cost_widths(Analysis *analysis, const Geometry *geometry)
{
    const Cpu *cpu = geometry->cpu;
    /* Such blocks are likely to be few, and so to leave lanes empty. */
    bool has_lone_threads = geometry->size.x * geometry->size.y * geometry->size.z == 1;
    KernelCost kernel = cost_of_kernel(analysis, cpu);
    LoopsCost loops = cost_of_loops(analysis, &kernel);
    bool is_likely_scalar = loops.count && (has_lone_threads || loops.all_suit_one_lane);
    bool may_be_scalar = loops.any_may_suit_one_lane || (loops.count && geometry->span_bits) ||
                         kernel.scattered_accesses * GATHER_COST > kernel.instructions;
    bool allows_scalar = (is_likely_scalar || may_be_scalar) && !kernel.has_barrier &&
                         (has_lone_threads || !neighbours_may_share(analysis, analysis->flow->root));
    bool starts_scalar = is_likely_scalar && allows_scalar;
    unsigned lanes = affordable_lanes(&kernel, cpu, loops.parts);
    Widths widths = {{starts_scalar ? 1 : lanes}, 1};
    if (kernel.has_barrier || kernel.instructions > MAX_RIVAL_INSTRUCTIONS)
        return widths;

    unsigned widest =
        affordable_lanes(&kernel, cpu, loops.parts > WARPCC_SPANNED_BLOCKS ? loops.parts : WARPCC_SPANNED_BLOCKS);
    widths.second_spans_blocks = !starts_scalar && widest >= WARPCC_SPANNED_BLOCKS * cpu->lanes &&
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
    return widths;
}

static bool is_uniform_walk(Analysis *analysis, const Node *loop)
{
    bool has_access = false;
    FOR_EACH (node, loop->body) {
        if (node->kind != NODE_BLOCK)
            continue;
        FOR_INSTRUCTIONS (instruction, node->block) {
            has_access |= address_of(instruction) != NULL;
            for (unsigned i = 0; i < operand_count(instruction); i++)
                if (opcode_of(operand(instruction, i)) &&
                    !shape_is_uniform(analysis_shape(analysis, operand(instruction, i))))
                    return false;
        }
    }
    return has_access;
}

bool cost_has_uniform_walk(Analysis *analysis)
{
    NodeList loops = {0};
    find_innermost(analysis->shapes->arena, analysis->flow->root, &loops);
    FOR_EACH (loop, loops)
        if (is_uniform_walk(analysis, loop))
            return true;
    return false;
}

bool cost_is_in_narrow_types(Analysis *analysis)
{
    unsigned narrow = 0, wide = 0;
    FOR_EACH (node, analysis->flow->blocks) {
        FOR_INSTRUCTIONS (instruction, node->block) {
            Value address = address_of(instruction);
            if (address && (!is_plain_access(instruction) || analysis_shape(analysis, address)->classes_in_a_part > 1))
                return false;
            Value value = opcode_of(instruction) == LLVMStore ? operand(instruction, 0) : instruction;
            if (LLVMTypeOf(value) != analysis->ir->none && LLVMTypeOf(value) != analysis->ir->i1 &&
                differs_within_parts(analysis, value))
                ++*(LLVMTypeIsSized(LLVMTypeOf(value)) && ir_size_of(analysis->ir, LLVMTypeOf(value)) <= 2 ? &narrow
                                                                                                           : &wide);
        }
    }
    return 3 * narrow > wide;
}

unsigned cost_of_scattering(Analysis *analysis)
{
    unsigned cost = 0;
    FOR_EACH (node, analysis->flow->blocks)
        FOR_INSTRUCTIONS (instruction, node->block)
            cost += address_of(instruction) && cost_is_scattered(analysis, instruction) ? cost_trips(node) : 0;
    return cost;
}

static bool is_within(const Node *loop, const Map *loops)
{
    return loop && (map_get(loops, loop) || is_within(loop->loop, loops));
}

bool cost_mark_row_walks(Analysis *analysis, const Map *spared, bool may_write)
{
    NodeList loops = {0};
    bool any = false;
    find_innermost(analysis->shapes->arena, analysis->flow->root, &loops);
    FOR_EACH (loop, loops) {
        LoopCost cost = cost_of_loop(analysis, loop);
        bool is_straight = loop->body.count == 2;
        bool only_walks = cost.writes ? may_write && cost.writes <= cost.written_rows : cost.row_walks;
        if (only_walks && is_straight && cost.instructions <= MAX_UNROLLED_INSTRUCTIONS && !cost.branches_by_data &&
            !is_within(loop, spared)) {
            ir_ask_unrolling(analysis->ir, LLVMGetBasicBlockTerminator(loop->block), ROW_WALK_UNROLL);
            any = true;
        }
    }
    return any;
}
