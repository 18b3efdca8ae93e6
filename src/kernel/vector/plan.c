#include "kernel/vector/plan.h"

#include "kernel/lower/primitives.h"

#include <stdlib.h>

static unsigned next_power_of_two(unsigned n) { return n <= 1 ? 1 : 1U << (32 - __builtin_clz(n - 1)); }

static bool reads(Value flat, WarpccRegister which)
{
    FOR_ALL_INSTRUCTIONS (instruction, flat)
        if (primitive_of(instruction) == PRIMITIVE_REGISTER && register_of(instruction) == which)
            return true;
    return false;
}

/* Several registers a value hide latency and share scalar work, but multiply the code. */
static unsigned preferred_lanes(Value flat, const Cpu *cpu)
{
    size_t size = instruction_count(flat);
    if (getenv("WARPCC_PARTS"))
        return cpu->lanes * (unsigned)atoi(getenv("WARPCC_PARTS"));
    return cpu->lanes * (size < 400 ? 4 : size < 1500 ? 2 : 1);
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
static Geometry by_tiles(const Cpu *cpu, WarpccDim size, unsigned lanes)
{
    Geometry geometry = {size, 1, {1, 1, 1}, .cpu = cpu};
    grow(&geometry.tile.x, size.x, &geometry, cpu->lanes);
    grow(&geometry.tile.y, size.y, &geometry, lanes);
    grow(&geometry.tile.x, size.x, &geometry, lanes);
    grow(&geometry.tile.z, size.z, &geometry, lanes);
    grow(&geometry.tile.z, 0, &geometry, cpu->lanes);
    return geometry;
}

static Geometry for_known_size(const Cpu *cpu, WarpccDim size, unsigned lanes, bool by_warp)
{
    if (by_warp)
        return (size.x % WARPCC_WARP_SIZE ? by_rank : by_rows)(cpu, size, WARPCC_WARP_SIZE);
    if (size.y > 1 || size.z > 1)
        return by_tiles(cpu, size, lanes);
    /* A narrower gang that divides the block beats one that is always partly empty. */
    while (lanes > cpu->lanes && (lanes > next_power_of_two(size.x) || (size.x % lanes && size.x % cpu->lanes == 0)))
        lanes /= 2;
    return by_rank(cpu, size, lanes);
}

GeometryList plan_variants(Compilation *c, const Kernel *kernel, Value flat, const Cpu *cpu, bool by_warp)
{
    const WarpccDim any_line = {0, 1, 1};
    const WarpccDim any_box = {0, 0, 0};
    unsigned lanes = by_warp ? WARPCC_WARP_SIZE : preferred_lanes(flat, cpu);
    GeometryList plans = {0};
    FOR_EACH (size, kernel->launch_sizes)
        LIST_PUSH(c->arena, &plans, for_known_size(cpu, size, lanes, by_warp));
    if (!kernel->has_unknown_launch)
        return plans;

    bool has_rows = reads(flat, WARPCC_THREAD_Y) || reads(flat, WARPCC_THREAD_Z);
    if (by_warp) {
        LIST_PUSH(c->arena, &plans, by_rows(cpu, has_rows ? any_box : any_line, lanes));
        LIST_PUSH(c->arena, &plans, by_rank(cpu, has_rows ? any_box : any_line, lanes));
        return plans;
    }
    /* A kernel that reads threadIdx.y but no blockIdx.y is likely to be written for any shape, and given a line. */
    if (!has_rows || !reads(flat, WARPCC_BLOCK_Y))
        LIST_PUSH(c->arena, &plans, by_rank(cpu, any_line, lanes));
    if (has_rows)
        LIST_PUSH(c->arena, &plans, by_tiles(cpu, any_box, lanes));
    return plans;
}
