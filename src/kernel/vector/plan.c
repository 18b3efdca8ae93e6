#include "kernel/vector/plan.h"

#include "kernel/lower/primitives.h"
#include "kernel/vector/analysis.h"

enum { SMALL_KERNEL_INSTRUCTIONS = 150, FEW_KERNELS = 16, MANY_KERNELS = 100, WIDEST_GANG = 128 };

static bool reads(Value flat, WarpccRegister which)
{
    FOR_ALL_INSTRUCTIONS (instruction, flat)
        if (primitive_of(instruction) == PRIMITIVE_REGISTER && register_of(instruction) == which)
            return true;
    return false;
}

GangRule plan_rule(const Effects *effects, const Kernel *kernel, Value flat)
{
    GangRule rule =
        effects_of(effects, kernel->function) & (EFFECT_SHARED | EFFECT_BARRIER | EFFECT_POLL | EFFECT_FENCE)
            ? GANG_IN_BLOCK
            : GANG_FREE;
    FOR_ALL_INSTRUCTIONS (instruction, flat) {
        /* Warps print one after another. */
        if (calls(instruction, "__warpcc_printf"))
            return GANG_ONE_WARP;
        /* The runtime's services act for one block. */
        if (rule == GANG_FREE && opcode_of(instruction) == LLVMCall && !is_pure(instruction) &&
            !LLVMIsAIntrinsicInst(instruction))
            rule = GANG_IN_BLOCK;
        if (primitive_of(instruction) == PRIMITIVE_STEP)
            rule = GANG_WHOLE_WARPS;
        else if (effects_of(effects, instruction) & (EFFECT_WARP_MEETING | EFFECT_LOCKSTEP))
            return GANG_ONE_WARP;
    }
    return rule;
}

static Geometry by_rank(const Cpu *cpu, WarpccDim size, unsigned lanes)
{
    return (Geometry){size, 1, {lanes, 1, 1}, .in_rank_order = true, cpu};
}

static Geometry by_rows(const Cpu *cpu, WarpccDim size, unsigned width)
{
    return (Geometry){size, width, {width, 1, 1}, .cpu = cpu};
}

static void grow(uint32_t *side, uint32_t block_side, Geometry *geometry, unsigned lanes)
{
    while (geometry_lanes(geometry) < lanes && (!block_side || *side < block_side))
        *side *= 2;
}

/* One vector wide and then as tall as may be, since rows can share the loads that depend only on the column. */
static Geometry by_tiles(const Cpu *cpu, WarpccDim size, unsigned lanes, bool spans_blocks)
{
    Geometry geometry = {size, 1, {1, 1, 1}, .cpu = cpu};
    grow(&geometry.tile.x, size.x, &geometry, cpu->lanes);
    while (spans_blocks && geometry_lanes(&geometry) < cpu->lanes)
        geometry.span_bits++;
    grow(&geometry.tile.y, size.y, &geometry, lanes);
    grow(&geometry.tile.x, size.x, &geometry, lanes);
    grow(&geometry.tile.z, size.z, &geometry, lanes);
    grow(&geometry.tile.z, 0, &geometry, cpu->lanes);
    return geometry;
}

static WarpccDim swapped(WarpccDim dim, unsigned axis)
{
    return axis == 1 ? (WarpccDim){dim.y, dim.x, dim.z} : (WarpccDim){dim.z, dim.y, dim.x};
}

static Geometry transposed(const Cpu *cpu, Blocks blocks, unsigned lanes)
{
    Geometry rows = by_tiles(cpu, swapped(blocks.size, blocks.fastest_axis), lanes, false);
    return (Geometry){blocks.size, 1, swapped(rows.tile, blocks.fastest_axis), .cpu = cpu,
                      .fastest_axis = blocks.fastest_axis};
}

const Cpu *plan_cpu(const Cpu *cpu, Blocks blocks, GangRule rule)
{
    unsigned threads = blocks.size.x * blocks.size.y * blocks.size.z;
    while (rule == GANG_IN_BLOCK && threads && cpu->shorter && threads <= cpu->shorter->lanes)
        cpu = cpu->shorter;
    return cpu;
}

/* Blocks of unknown size are seldom deep. */
bool plan_may_transpose(Blocks blocks, GangRule rule, unsigned axis)
{
    return rule <= GANG_IN_BLOCK && (along(blocks.size, axis) >= 4 || (axis == 1 && !blocks.size.y));
}

bool plan_fills_rows(const Cpu *cpu, Blocks blocks)
{
    bool is_line = blocks.size.y == 1 && blocks.size.z == 1;
    return !blocks.fastest_axis && (blocks.size.x ? blocks.size.x % cpu->lanes == 0 : is_line);
}

static Geometry within_blocks(const Cpu *cpu, Blocks blocks, GangRule rule, unsigned lanes)
{
    WarpccDim size = blocks.size;
    bool is_line = size.y == 1 && size.z == 1;
    unsigned least = rule <= GANG_IN_BLOCK ? cpu->lanes : WARPCC_WARP_SIZE;
    if (rule <= GANG_IN_BLOCK && lanes == 1)
        return by_rows(cpu, size, 1);
    if (rule == GANG_ONE_WARP || (rule == GANG_WHOLE_WARPS && (lanes < least || !is_line || !size.x)))
        return (blocks.has_whole_rows ? by_rows : by_rank)(cpu, size, WARPCC_WARP_SIZE);
    /* Blocks of unknown size may be small. */
    unsigned most = size.x ? WIDEST_GANG : 4 * cpu->lanes < WIDEST_GANG / 2 ? 4 * cpu->lanes : WIDEST_GANG / 2;
    lanes = lanes < most ? lanes : most;
    if (blocks.fastest_axis)
        return transposed(cpu, blocks, lanes);
    bool is_narrow = size.x && size.x < cpu->lanes && size.x == next_power_of_two(size.x);
    if (!is_line || (rule == GANG_FREE && is_narrow))
        return by_tiles(cpu, size, lanes, rule == GANG_FREE && is_narrow);
    /* A narrower gang that divides the block beats one that is always partly empty. */
    while (size.x && lanes > least && (lanes > next_power_of_two(size.x) || (size.x % lanes && size.x % least == 0)))
        lanes /= 2;
    return by_rank(cpu, size, lanes);
}

Geometry plan_geometry(const Cpu *cpu, Blocks blocks, GangRule rule, unsigned lanes)
{
    if (!blocks.leftovers)
        return within_blocks(cpu, blocks, rule, lanes);
    Geometry geometry = within_blocks(cpu, blocks, rule, lanes >> WARPCC_SPAN_BITS);
    geometry.span_bits = WARPCC_SPAN_BITS;
    geometry.leftovers = blocks.leftovers;
    return geometry;
}

bool plan_affords_extras(const Compilation *c)
{
    return c->kernels.count < MANY_KERNELS && c->file_kernels.count < MANY_KERNELS;
}

static bool has_fixed_arguments(const Kernel *kernel)
{
    FOR_EACH (param, kernel->params)
        if (param.is_fixed)
            return true;
    return false;
}

bool plan_wants_spare(const Compilation *c, const Kernel *kernel)
{
    /* Another size of block is rarer than another argument, and so not worth a large file's build time. */
    bool is_small_file = c->kernels.count <= FEW_KERNELS && c->file_kernels.count <= FEW_KERNELS;
    return kernel->may_have_hidden_launches &&
           (has_fixed_arguments(kernel) || (!kernel->has_unknown_launch && is_small_file));
}

BlocksList plan_blocks(Compilation *c, const Kernel *kernel, Value flat, GangRule rule)
{
    const WarpccDim any_line = {0, 1, 1};
    const WarpccDim any_box = {0, 0, 0};
    BlocksList plans = {0};
    FOR_EACH (size, kernel->launch_sizes)
        LIST_PUSH(c->arena, &plans, (Blocks){size, .has_whole_rows = size.x % WARPCC_WARP_SIZE == 0});
    if (!kernel->has_unknown_launch)
        return plans;

    bool has_rows = reads(flat, WARPCC_THREAD_Y) || reads(flat, WARPCC_THREAD_Z);
    if (rule > GANG_IN_BLOCK) {
        LIST_PUSH(c->arena, &plans, (Blocks){has_rows ? any_box : any_line, .has_whole_rows = true});
        /* Code that relies on warps is seldom given part of one. */
        if ((instruction_count(flat) < SMALL_KERNEL_INSTRUCTIONS && plan_affords_extras(c)) ||
            (has_rows && !kernel->launch_sizes.count && kernel->facts.max_threads == WARPCC_MAX_BLOCK_THREADS))
            LIST_PUSH(c->arena, &plans, (Blocks){has_rows ? any_box : any_line});
        return plans;
    }
    /* A kernel that reads threadIdx.y but no blockIdx.y is likely to be written for any shape, and given a line. */
    if (!has_rows || !reads(flat, WARPCC_BLOCK_Y))
        LIST_PUSH(c->arena, &plans, (Blocks){any_line});
    if (has_rows)
        LIST_PUSH(c->arena, &plans, (Blocks){any_box});
    return plans;
}
