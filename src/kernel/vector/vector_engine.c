/* The vector engine: runs a gang of threads in lockstep, as vectors.
 *
 * For each kernel: flatten, plan. For each variant: prepare, analyse, look for hazards, widen, schedule. */
#include "kernel/diagnostic.h"
#include "kernel/passes.h"
#include "kernel/pipeline.h"
#include "kernel/vector/hazards.h"
#include "kernel/vector/plan.h"
#include "kernel/vector/schedule.h"

#include <string.h>

typedef struct {
    Location location;
    const char *text;
} Remark;

/* One try at all the variants of a kernel for one kind of CPU. */
typedef struct {
    Compilation *c;
    const Effects *effects;
    Kernel *kernel;
    Value flat;
    Obstacle obstacle;
    const char *summary;
    LIST(Remark) remarks;
} Attempt;

static const char *describe_blocks(Arena *arena, const Geometry *geometry)
{
    WarpccDim size = geometry->size;
    if (size.x)
        return arena_format(arena, "blocks of %ux%ux%u", size.x, size.y, size.z);
    const char *kind = size.y ? "one-dimensional blocks" : "blocks";
    if (geometry->width_multiple > 1)
        return arena_format(arena, "%s whose width is a multiple of %u", kind, geometry->width_multiple);
    return arena_format(arena, "%s of any size", kind);
}

static void add_remark(Attempt *attempt, Location where, const char *text)
{
    FOR_EACH (known, attempt->remarks)
        if (known.location.line == where.line && known.location.column == where.column && strcmp(known.text, text) == 0)
            return;
    LIST_PUSH(attempt->c->arena, &attempt->remarks, (Remark){where, text});
}

static void describe_variant(Attempt *attempt, const Gang *gang, const Geometry *geometry)
{
    Arena *arena = attempt->c->arena;
    const char *text =
        arena_format(arena, "%u %s lanes for %s", gang->lanes, gang->cpu->name, describe_blocks(arena, geometry));
    if (!attempt->summary && attempt->c->options.remarks)
        FOR_EACH (slow, gang->slow_accesses)
            add_remark(attempt, location_of(arena, slow.access), slow.cost);
    attempt->summary = attempt->summary ? arena_format(arena, "%s; %s", attempt->summary, text) : text;
}

static Obstacle vectorise(Attempt *attempt, const Geometry *geometry, const Prepared *prepared, Arena *arena)
{
    Compilation *c = attempt->c;
    const Cpu *cpu = geometry->cpu;
    unsigned lanes = geometry_lanes(geometry);
    Obstacle obstacle = hazards_in_types(c, prepared->function);
    if (obstacle.reason)
        return obstacle;
    Shapes shapes = {arena, lanes, cpu->lanes, {.arena = arena}};
    Analysis *analysis =
        analysis_run(c->ir, &shapes, prepared->function, LLVMGetParam(prepared->function, PREPARED_LANE));
    Map waiting = {.arena = arena};
    obstacle = hazards_in_control(c, attempt->effects, analysis, &waiting);
    if (obstacle.reason)
        return obstacle;

    Gang gang = {c, c->ir, arena, cpu, analysis, lanes, cpu->lanes, lanes / cpu->lanes, .held.arena = arena};
    Variant variant = {
        .facts = {.cpu_level = cpu->level, .size = geometry->size, .width_multiple = geometry->width_multiple}};
    schedule_write(&gang, attempt->kernel, geometry, prepared, &waiting, &variant);
    variant.facts.allocation_limit_gib = gang.allocation_limit_gib;
    LIST_PUSH(c->arena, &attempt->kernel->variants, variant);
    describe_variant(attempt, &gang, geometry);
    return obstacle;
}

static void try_variants(Attempt *attempt, const Cpu *cpu, bool by_warp)
{
    Compilation *c = attempt->c;
    GeometryList plans = plan_variants(c, attempt->kernel, attempt->flat, cpu, by_warp);
    FOR_EACH (geometry, plans) {
        Arena arena = {0};
        Prepared prepared = variant_prepare(c, attempt->flat, &geometry);
        pipeline_dump(c, "prepare", prepared.function);
        Obstacle obstacle = vectorise(attempt, &geometry, &prepared, &arena);
        LLVMDeleteFunction(prepared.function);
        arena_free(&arena);
        if (obstacle.reason && attempt->summary)
            add_remark(attempt, obstacle.location,
                       arena_format(c->arena, "other %s run on the thread engine: %s",
                                    describe_blocks(c->arena, &geometry), obstacle.reason));
        if (obstacle.reason)
            attempt->obstacle = obstacle;
    }
}

static void compile_kernel(Attempt *attempt, const CpuList *cpus)
{
    Kernel *kernel = attempt->kernel;
    attempt->flat = variant_flatten(attempt->c, attempt->effects, kernel, &attempt->obstacle);
    if (!attempt->flat)
        return;
    bool by_warp = effects_of(attempt->effects, kernel->function) & (EFFECT_WARP_MEETING | EFFECT_LOCKSTEP);
    FOR_EACH (cpu, *cpus) {
        size_t before = kernel->variants.count;
        try_variants(attempt, cpu, by_warp);
        /* Branches that part warps from each other, but keep each warp whole, are no hazard to a gang of one warp. */
        if (kernel->variants.count == before && !by_warp)
            try_variants(attempt, cpu, true);
    }
    LLVMDeleteFunction(attempt->flat);
}

static void report(Attempt *attempt)
{
    Compilation *c = attempt->c;
    const Kernel *kernel = attempt->kernel;
    if (!attempt->summary) {
        report_remark(c, attempt->obstacle.location.file ? attempt->obstacle.location : kernel->location,
                      "kernel '%s' runs on the thread engine: %s", kernel->facts.source_name, attempt->obstacle.reason);
        return;
    }
    report_remark(c, kernel->location, "kernel '%s' runs on the vector engine: %s", kernel->facts.source_name,
                  attempt->summary);
    FOR_EACH (remark, attempt->remarks)
        report_remark(c, remark.location, "%s", remark.text);
}

void pass_vector_engine(Compilation *c)
{
    CpuList cpus = machine_vector_cpus(c);
    const char *ruled_out = c->options.debug                ? "it is built for debugging (-G)"
                            : c->options.thread_engine_only ? "--engine=thread asks for it"
                            : !cpus.count ? "the CPU that it is built for has neither AVX2 nor AVX-512"
                                          : NULL;
    const Effects *effects = effects_analyze(c);
    FOR_EACH (kernel, c->kernels) {
        Attempt attempt = {c, effects, kernel, .obstacle.reason = ruled_out};
        if (!ruled_out)
            compile_kernel(&attempt, &cpus);
        report(&attempt);
    }
}
