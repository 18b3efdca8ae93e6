/* The vector engine: runs a gang of threads in lockstep, as vectors.
 *
 * For each kernel: flatten, plan. For each variant: prepare, analyse, look for hazards, widen, schedule. */
#include "kernel/diagnostic.h"
#include "kernel/passes.h"
#include "kernel/pipeline.h"
#include "kernel/vector/cost.h"
#include "kernel/vector/hazards.h"
#include "kernel/vector/loop_cost.h"
#include "kernel/vector/overreads.h"
#include "kernel/vector/plan.h"
#include "kernel/vector/regathers.h"
#include "kernel/vector/schedule.h"
#include "kernel/vector/selects.h"
#include "kernel/vector/serial.h"
#include "kernel/vector/widths.h"

#include <inttypes.h>
#include <stdlib.h>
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
    Apart apart;      /* what `flat` relies on */
    bool is_fallback; /* it serves only the launches that a better form cannot */
    bool is_spare;    /* it is a fallback for launches that the host code does not show */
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

/* LLVM takes the line off an instruction that it moves. */
static Location or_kernel(const Attempt *attempt, Location where)
{
    return where.file ? where : attempt->kernel->location;
}

static void add_remark(Attempt *attempt, Location where, const char *text)
{
    where = or_kernel(attempt, where);
    FOR_EACH (known, attempt->remarks)
        if (known.location.line == where.line && known.location.column == where.column && strcmp(known.text, text) == 0)
            return;
    LIST_PUSH(attempt->c->arena, &attempt->remarks, (Remark){where, text});
}

static void describe_variant(Attempt *attempt, const Gang *gang, const Geometry *geometry, bool is_rival,
                             bool is_serial)
{
    Arena *arena = attempt->c->arena;
    const char *lanes =
        gang->lanes == 1 ? "one lane" : arena_format(arena, "%u %s lanes", gang->lanes, gang->cpu->name);
    if (is_rival) {
        attempt->summary = arena_format(arena, "%s, raced against %s%s", attempt->summary, lanes,
                                        geometry->leftovers ? " across blocks"
                                        : is_serial         ? " that loop in turn"
                                                            : "");
        return;
    }
    const char *text = arena_format(arena, "%s for %s%s", lanes, describe_blocks(arena, geometry),
                                    attempt->is_spare      ? " if launches differ"
                                    : attempt->is_fallback ? " if arrays overlap"
                                                           : "");
    if (!attempt->summary && attempt->c->options.remarks)
        FOR_EACH (slow, gang->slow_accesses)
            add_remark(attempt, location_of(arena, slow.access), slow.cost);
    attempt->summary = attempt->summary ? arena_format(arena, "%s; %s", attempt->summary, text) : text;
}

/* A variant on its way. */
typedef struct {
    Arena arena;
    GangRule rule;
    Geometry geometry;
    Prepared prepared;
    Shapes shapes;
    Obstacle obstacle;
    Analysis *analysis; /* NULL if there is an obstacle */
    bool is_rival, bars_rivals, is_serial;
} Draft;

static void analyse(Compilation *c, Draft *draft)
{
    Value function = draft->prepared.function;
    unsigned lanes = geometry_lanes(&draft->geometry);
    draft->shapes =
        (Shapes){&draft->arena, lanes, lanes == 1 ? 1 : draft->geometry.cpu->lanes, {.arena = &draft->arena}};
    draft->analysis = analysis_run(c->ir, &draft->shapes, function, LLVMGetParam(function, PREPARED_LANE));
}

static void draft_end(Draft *draft)
{
    LLVMDeleteFunction(draft->prepared.function);
    arena_free(&draft->arena);
}

static void allow_for_leftovers(WarpccVariant *spanning, const WarpccVariant *leader)
{
    spanning->spans_blocks = true;
    if (spanning->scratch_bytes < leader->scratch_bytes)
        spanning->scratch_bytes = leader->scratch_bytes;
}

static Obstacle vectorise(Attempt *attempt, Draft *draft)
{
    Compilation *c = attempt->c;
    const Geometry *geometry = &draft->geometry;
    Map serial = serial_loops(draft->analysis, draft->rule == GANG_FREE && !draft->is_serial);
    if (loop_cost_mark_row_walks(draft->analysis, &serial, !attempt->is_fallback)) {
        variant_unroll(c, &draft->prepared);
        analyse(c, draft);
        serial = serial_loops(draft->analysis, draft->rule == GANG_FREE && !draft->is_serial);
    }
    pipeline_dump(c, "prepare", draft->prepared.function);
    Map waiting = {.arena = &draft->arena};
    Obstacle obstacle = hazards_in_control(c, attempt->effects, draft->analysis, &waiting);
    if (obstacle.reason)
        return obstacle;

    unsigned lanes = draft->shapes.lanes;
    unsigned part_lanes = draft->shapes.part_lanes;
    Gang gang = {c,
                 c->ir,
                 &draft->arena,
                 geometry->cpu,
                 draft->analysis,
                 lanes,
                 part_lanes,
                 lanes / part_lanes,
                 .held.arena = &draft->arena,
                 .serial_loops = serial,
                 .is_rival = draft->is_rival,
                 .apart = attempt->apart};
    Variant variant = {.facts = {.cpu_level = geometry->cpu->level,
                                 .size = geometry->size,
                                 .width_multiple = geometry->width_multiple,
                                 .written_apart = attempt->apart.written,
                                 .read_apart = attempt->apart.read,
                                 .takes_any_arguments = attempt->is_spare}};
    schedule_write(&gang, attempt->kernel, geometry, &draft->prepared, &waiting, &variant);
    draft->bars_rivals = gang.defers_floats;
    variant.facts.needs_int_index = draft->prepared.needs_int_index;
    variant.facts.allocation_limit_gib = gang.allocation_limit_gib;
    if (geometry->leftovers)
        allow_for_leftovers(&variant.facts,
                            &attempt->kernel->variants.items[attempt->kernel->variants.count - 1].facts);
    LIST_PUSH(c->arena, &attempt->kernel->variants, variant);
    describe_variant(attempt, &gang, geometry, draft->is_rival, draft->is_serial);
    return obstacle;
}

static Draft *draft_at(Attempt *attempt, const Cpu *cpu, Blocks blocks, GangRule rule, unsigned lanes)
{
    Compilation *c = attempt->c;
    Draft *draft = ARENA_NEW(c->arena, Draft);
    draft->rule = rule;
    draft->geometry = plan_geometry(cpu, blocks, rule, lanes);
    draft->prepared = variant_prepare(c, attempt->flat, &draft->geometry);
    draft->obstacle = hazards_in_types(c, draft->prepared.function);
    if (draft->obstacle.reason)
        return draft;
    analyse(c, draft);
    if (selects_replace_branches(draft->analysis)) {
        variant_tidy(c, &draft->prepared);
        analyse(c, draft);
    }
    if (regathers_spare(draft->analysis)) {
        variant_tidy(c, &draft->prepared);
        analyse(c, draft);
    }
    return draft;
}

/* Only an analysis can tell the best direction and width, so the first draft is made with the likeliest. */
static Draft *first_draft(Attempt *attempt, const Cpu *cpu, Blocks *blocks, GangRule rule)
{
    Draft *draft = draft_at(attempt, cpu, *blocks, rule, 4 * cpu->lanes);
    unsigned scattering = draft->obstacle.reason ? 0 : cost_of_scattering(draft->analysis);
    for (unsigned axis = 1; axis < 3 && scattering; axis++) {
        if (!plan_may_transpose(*blocks, rule, axis))
            continue;
        Blocks turned = {blocks->size, axis, blocks->has_whole_rows};
        Draft *other = draft_at(attempt, cpu, turned, rule, 4 * cpu->lanes);
        bool is_better = !other->obstacle.reason && 2 * cost_of_scattering(other->analysis) < scattering;
        draft_end(is_better ? draft : other);
        if (is_better) {
            *blocks = turned;
            draft = other;
            scattering = cost_of_scattering(draft->analysis);
        }
    }
    return draft;
}

/* Ends the draft. Returns whether it became a variant. */
static bool try_draft(Attempt *attempt, Draft *draft)
{
    Arena *arena = attempt->c->arena;
    Obstacle obstacle = draft->obstacle.reason ? draft->obstacle : vectorise(attempt, draft);
    if (obstacle.reason && attempt->summary && !draft->is_rival)
        add_remark(attempt, obstacle.location,
                   arena_format(arena, "other %s run on the thread engine: %s",
                                describe_blocks(arena, &draft->geometry), obstacle.reason));
    if (obstacle.reason)
        attempt->obstacle = obstacle;
    draft_end(draft);
    return !obstacle.reason;
}

/* The size of the blocks may leave no room for a difference. */
static bool is_new_width(const Widths *planned, unsigned lanes)
{
    for (unsigned i = 0; i < planned->count; i++)
        if (planned->lanes[i] == lanes)
            return false;
    return true;
}

static void try_variant(Attempt *attempt, const Cpu *cpu, Blocks blocks, GangRule rule)
{
    cpu = plan_cpu(cpu, blocks, rule);
    Draft *first = first_draft(attempt, cpu, &blocks, rule);
    if (first->obstacle.reason) {
        try_draft(attempt, first);
        return;
    }
    const Cpu *longer = cpu->for_narrow_types;
    if (longer && rule <= GANG_IN_BLOCK && plan_fills_rows(longer, blocks) &&
        cost_is_in_narrow_types(first->analysis)) {
        draft_end(first);
        try_variant(attempt, longer, blocks, rule);
        return;
    }
    Widths widths = widths_choose(first->analysis, &first->geometry);
    unsigned narrow = 2 * cpu->lanes > widths.least_lanes ? 2 * cpu->lanes : widths.least_lanes;
    if (attempt->is_fallback && widths.lanes[0] > narrow) /* to save build time */
        widths.lanes[0] = narrow;
    unsigned count = rule == GANG_FREE && !attempt->is_fallback && plan_affords_extras(attempt->c) ? widths.count : 1;
    Widths planned = {0};
    size_t leader = attempt->kernel->variants.count;
    bool goes_on = true;
    for (unsigned i = 0; i < count && i < WARPCC_MAX_RIVALS && goes_on; i++) {
        blocks.leftovers = i == 1 && widths.second_spans_blocks ? attempt->kernel->variants.items[leader].entry : NULL;
        Geometry geometry = plan_geometry(cpu, blocks, rule, widths.lanes[i]);
        unsigned lanes = geometry_lanes(&geometry);
        bool is_serial = widths.last_is_serial && i + 1 == widths.count;
        if (!blocks.leftovers && !is_serial && !is_new_width(&planned, lanes))
            continue;
        planned.lanes[planned.count++] = lanes;
        bool is_drafted = first && !blocks.leftovers && geometry_lanes(&first->geometry) == lanes;
        Draft *draft = is_drafted ? first : draft_at(attempt, cpu, blocks, rule, widths.lanes[i]);
        first = is_drafted ? NULL : first;
        draft->is_rival = i > 0;
        draft->is_serial = is_serial;
        goes_on = try_draft(attempt, draft) && !draft->bars_rivals;
    }
    if (first)
        draft_end(first);
}

static void try_variants(Attempt *attempt, const Cpu *cpu, GangRule rule)
{
    BlocksList plans = plan_blocks(attempt->c, attempt->kernel, attempt->flat, rule);
    FOR_EACH (blocks, plans)
        try_variant(attempt, cpu, blocks, rule);
}

static void compile_form(Attempt *attempt, const Cpu *cpu, GangRule rule)
{
    size_t before = attempt->kernel->variants.count;
    try_variants(attempt, cpu, rule);
    /* Branches that part warps from each other, but keep each warp whole, are no hazard to a gang of one warp. */
    if (attempt->kernel->variants.count == before && rule != GANG_ONE_WARP)
        try_variants(attempt, cpu, GANG_ONE_WARP);
}

static void compile_kernel(Attempt *attempt, const CpuList *cpus)
{
    Compilation *c = attempt->c;
    Value flat = variant_flatten(c, attempt->effects, attempt->kernel, &attempt->obstacle);
    if (!flat)
        return;
    GangRule rule = plan_rule(attempt->effects, attempt->kernel, flat);
    if (effects_of(attempt->effects, attempt->kernel->function) & EFFECT_SHARED)
        apart_keep_spaces(c, flat);
    Apart apart;
    Value better = rule == GANG_FREE && plan_affords_extras(c) ? apart_specialise(c, flat, &apart) : NULL;
    FOR_EACH (cpu, *cpus) {
        if (better) {
            attempt->flat = better, attempt->apart = apart, attempt->is_fallback = false;
            compile_form(attempt, cpu, rule);
        }
        attempt->flat = flat, attempt->apart = (Apart){0}, attempt->is_fallback = better;
        compile_form(attempt, cpu, rule);
    }
    if (better)
        LLVMDeleteFunction(better);
    LLVMDeleteFunction(flat);
}

/* A narrow form that assumes nothing of its launches, as the thread engine may be a hundred times slower. */
static void compile_spare(Attempt *attempt, const CpuList *cpus)
{
    Kernel general = *attempt->kernel;
    general.params.count = general.launch_sizes.count = 0;
    general.has_unknown_launch = true;
    Attempt spare = {attempt->c,          attempt->effects, &general,
                     .is_fallback = true, .is_spare = true, .summary = attempt->summary};
    spare.flat = variant_flatten(spare.c, spare.effects, &general, &spare.obstacle);
    if (!spare.flat)
        return;
    FOR_EACH (cpu, *cpus)
        compile_form(&spare, cpu, plan_rule(spare.effects, &general, spare.flat));
    LLVMDeleteFunction(spare.flat);
    attempt->kernel->variants = general.variants;
    attempt->summary = spare.summary;
}

static int by_location(const void *a, const void *b)
{
    const Location *first = &((const Remark *)a)->location;
    const Location *second = &((const Remark *)b)->location;
    int files = strcmp(first->file ? first->file : "", second->file ? second->file : "");
    return files                         ? files
           : first->line != second->line ? (int)(first->line - second->line)
                                         : (int)(first->column - second->column);
}

static const char *describe_arguments(Arena *arena, const Kernel *kernel)
{
    const char *text = NULL;
    for (size_t i = 0; i < kernel->params.count; i++)
        if (kernel->params.items[i].is_fixed)
            text = arena_format(arena, "%s%sargument %zu is %" PRId64, text ? text : "",
                                text ? ", " : "; it counts on launches in which ", i + 1,
                                kernel->arguments.items[i].value);
    return text ? text : "";
}

static void report(Attempt *attempt)
{
    Compilation *c = attempt->c;
    const Kernel *kernel = attempt->kernel;
    if (!attempt->summary) {
        report_remark(c, or_kernel(attempt, attempt->obstacle.location), "kernel '%s' runs on the thread engine: %s",
                      kernel->facts.source_name, attempt->obstacle.reason);
        return;
    }
    report_remark(c, kernel->location, "kernel '%s' runs on the vector engine: %s%s", kernel->facts.source_name,
                  attempt->summary, describe_arguments(c->arena, kernel));
    if (attempt->remarks.count)
        qsort(attempt->remarks.items, attempt->remarks.count, sizeof(Remark), by_location);
    FOR_EACH (remark, attempt->remarks)
        report_remark(c, remark.location, "%s", remark.text);
}

void pass_vector_engine(Compilation *c)
{
    CpuList cpus = machine_vector_cpus(c);
    const char *ruled_out = c->options.debug                ? "it is built for debugging (-G)"
                            : c->checking                   ? "it is built with --check"
                            : c->options.thread_engine_only ? "--engine=thread asks for it"
                            : !cpus.count ? "the CPU that it is built for has none of AVX2, AVX-512 and NEON"
                                          : NULL;
    const Effects *effects = effects_analyze(c);
    overreads_allow_in_shared(c->device);
    FOR_EACH (kernel, c->kernels) {
        Attempt attempt = {c, effects, kernel, .obstacle.reason = ruled_out};
        if (!ruled_out)
            compile_kernel(&attempt, &cpus);
        if (attempt.summary && plan_wants_spare(c, kernel))
            compile_spare(&attempt, &cpus);
        report(&attempt);
    }
}
