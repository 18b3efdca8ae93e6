#include "kernel/vector/schedule.h"

#include "kernel/ir/optimize.h"
#include "kernel/lower/context.h"
#include "kernel/lower/params.h"
#include "kernel/lower/primitives.h"
#include "kernel/pipeline.h"
#include "kernel/vector/absentees.h"
#include "kernel/vector/bit_tests.h"
#include "kernel/vector/extremes.h"
#include "kernel/vector/llvm_faults.h"
#include "kernel/vector/loop_cost.h"
#include "kernel/vector/odd_vectors.h"
#include "kernel/vector/own_loops.h"
#include "kernel/vector/suspend.h"
#include "kernel/vector/unmask.h"
#include "kernel/vector/wide_masks.h"

/* A gang's function has the parameters of the prepared one, with its frame for the locals and its state for the lane.
 */
enum { GANG_FRAME = PREPARED_LOCALS, GANG_STATE = PREPARED_LANE };
enum { BLOCKS_BLOCK, BLOCKS_COUNT, BLOCKS_PARAMS, BLOCKS_SCRATCH };

/* Once vectorised, the code is that of one ordinary CPU thread, and any pass may have it. */
#define LOOP_PASSES                                                                                                    \
    CLEAN_PASSES ",jump-threading,simplifycfg,loop-mssa(licm,loop-rotate,licm,simple-loop-unswitch),"                  \
                 "loop(indvars,loop-deletion)"
#define LATE_PASSES "gvn,sccp," COMBINE_PASS ",dse,adce,simplifycfg"
/* Before the cut at stops. Addresses that lie a constant apart get one index, which alone is then carried. */
#define EARLY_PASSES                                                                                                   \
    "sroa,instsimplify,simplifycfg,jump-threading,separate-const-offset-from-gep,adce,loop-simplify,lcssa"

typedef struct {
    Ir *ir;
    Value gang_function;
    Suspension suspension;
    Value arguments[PREPARED_COUNT];
    Value counts[3];
    Value scratch, state_offset;
    bool waits; /* for memory to change, when it yields */
} Schedule;

static Value write_gang_function(Gang *gang, const Prepared *prepared, const Map *waiting)
{
    Ir *ir = gang->ir;
    Type parameters[PREPARED_COUNT];
    LLVMGetParamTypes(LLVMGlobalGetValueType(prepared->function), parameters);
    Value function = ir_function(ir, "gang", ir->i32, parameters, PREPARED_COUNT);
    machine_compile_for(gang->c, function, gang->cpu);
    for (unsigned i = 0; i < PREPARED_LANE; i++)
        gang_define_uniform(gang, LLVMGetParam(prepared->function, i), LLVMGetParam(function, i));
    absentees_begin(gang);
    widen_control(gang, waiting);
    LLVMBuildRet(ir->builder, ir_i32(ir, GANG_DONE));
    ir_move_subprogram(prepared->function, function);
    return function;
}

/* A gang that is the whole block has nobody to wait for. */
static void drop_stops(Ir *ir, Value function)
{
    FOR_ALL_INSTRUCTIONS (call, function) {
        Primitive primitive = primitive_of(call);
        if (primitive == PRIMITIVE_YIELD) {
            ir_before(ir, call);
            ir_call_named(ir, "__warpcc_waiting", ir->none, NULL, 0);
        }
        if (primitive == PRIMITIVE_YIELD || primitive == PRIMITIVE_BARRIER)
            replace_instruction(call, NULL);
    }
}

typedef struct {
    IrFor loops[3];
    Value frame;
} GangLoop;

static GangLoop begin_gangs(Schedule *s)
{
    GangLoop loop = {.frame = ir_variable(s->ir, s->ir->pointer)};
    ir_store(s->ir, s->scratch, loop.frame);
    for (unsigned axis = 3; axis-- > 0;) {
        loop.loops[axis] = ir_for(s->ir, s->counts[axis]);
        s->arguments[PREPARED_GANG_X + axis] = loop.loops[axis].index;
    }
    s->arguments[GANG_FRAME] = ir_get(s->ir, loop.frame);
    return loop;
}

static void end_gangs(Schedule *s, const GangLoop *loop)
{
    ir_store(s->ir, ir_offset(s->ir, s->arguments[GANG_FRAME], (int64_t)s->suspension.frame_bytes), loop->frame);
    for (unsigned axis = 0; axis < 3; axis++)
        ir_end_for(s->ir, &loop->loops[axis]);
}

static Value call_gang(Schedule *s, Value state)
{
    s->arguments[GANG_STATE] = state;
    return ir_call(s->ir, s->gang_function, s->arguments, PREPARED_COUNT);
}

static void accumulate(Ir *ir, Value variable, Value condition)
{
    ir_store(ir, ir_binary(ir, LLVMOr, ir_get(ir, variable), condition), variable);
}

static Value has_yielded(Ir *ir, Value state) { return ir_compare_int(ir, LLVMIntUGE, state, GANG_YIELDED); }

/* Each round takes every gang to its next stop. While any has only yielded, those at a barrier stay there. */
static void write_rounds(Schedule *s)
{
    Ir *ir = s->ir;
    Value is_first = ir_variable(ir, ir->i1);
    Value any_left = ir_variable(ir, ir->i1);
    Value any_yielded = ir_variable(ir, ir->i1);
    Value no = ir_int(ir->i1, 0);
    ir_store(ir, ir_int(ir->i1, 1), is_first);
    ir_store(ir, no, any_yielded);

    Block round = ir_loop(ir);
    Value barrier_is_open = ir_not(ir, ir_get(ir, any_yielded));
    ir_store(ir, no, any_left);
    ir_store(ir, no, any_yielded);
    GangLoop gangs = begin_gangs(s);
    Value place = ir_element(ir, ir->i8, s->arguments[GANG_FRAME], s->state_offset);
    Value state = ir_select(ir, ir_get(ir, is_first), ir_i32(ir, GANG_START), ir_load(ir, ir->i32, place));
    IrIf may_run = ir_if(ir, ir_binary(ir, LLVMOr, barrier_is_open, has_yielded(ir, state)));
    Value next = call_gang(s, state);
    ir_store(ir, next, place);
    accumulate(ir, any_left, ir_compare_int(ir, LLVMIntNE, next, GANG_DONE));
    if (s->suspension.has_yields)
        accumulate(ir, any_yielded, has_yielded(ir, next));
    ir_else(ir, &may_run);
    accumulate(ir, any_left, ir_compare_int(ir, LLVMIntNE, state, GANG_DONE));
    ir_end_if(ir, &may_run);
    end_gangs(s, &gangs);

    IrIf waits = ir_if(ir, s->waits ? ir_get(ir, any_yielded) : no);
    ir_call_named(ir, "__warpcc_waiting", ir->none, NULL, 0);
    ir_end_if(ir, &waits);
    ir_store(ir, no, is_first);
    ir_repeat_while(ir, round, ir_get(ir, any_left));
}

typedef struct {
    Value count, first, current;
    unsigned span_bits;
} BlockRun;

static IrFor begin_blocks(Schedule *s, const BlockRun *run)
{
    Ir *ir = s->ir;
    Value rounded = ir_binary_int(ir, LLVMAdd, run->count, (1 << run->span_bits) - 1);
    IrFor blocks = ir_for(ir, ir_binary_int(ir, LLVMLShr, rounded, run->span_bits));
    Value done = ir_binary_int(ir, LLVMShl, blocks.index, run->span_bits);
    s->arguments[PREPARED_BLOCKS_LEFT] = ir_binary(ir, LLVMSub, run->count, done);
    s->arguments[PREPARED_BLOCK_X] = LLVMBuildNSWAdd(ir->builder, run->first, done, "");
    LLVMSetVolatile(ir_store_aligned(s->ir, s->arguments[PREPARED_BLOCK_X], run->current, sizeof(uint32_t)), true);
    return blocks;
}

static bool has_loops(const Gang *gang)
{
    FOR_EACH (node, gang->analysis->flow->root->body)
        if (node->kind == NODE_LOOP)
            return true;
    return false;
}

/* Turning all of a wide gang's addresses into induction variables takes LLVM long, and saves no time. */
static void hide_indices(Schedule *s)
{
    s->arguments[PREPARED_BLOCK_X] = ir_opaque(s->ir, s->arguments[PREPARED_BLOCK_X]);
    for (unsigned axis = 0; axis < 3; axis++)
        if (s->counts[axis] != ir_i32(s->ir, 1))
            s->arguments[PREPARED_GANG_X + axis] = ir_opaque(s->ir, s->arguments[PREPARED_GANG_X + axis]);
}

/* Gangs that never stop need only one frame, and no state. */
static void write_straight_through(Schedule *s, const Gang *gang)
{
    GangLoop gangs = begin_gangs(s);
    s->arguments[GANG_FRAME] = s->scratch;
    if (gang->lanes > 1 && !has_loops(gang))
        hide_indices(s);
    call_gang(s, ir_i32(s->ir, GANG_START));
    end_gangs(s, &gangs);
}

static Value vector_function(Gang *gang, const char *name, Type *parameters, unsigned count)
{
    Value function = ir_function(gang->ir, name, gang->ir->none, parameters, count);
    set_text_attribute(function, ATTRIBUTE_VECTOR, "");
    machine_compile_for(gang->c, function, gang->cpu);
    return function;
}

static Value block_index_place(Ir *ir, Value block)
{
    return ir_offset(ir, block, (int64_t)context_block_offset(ir, offsetof(WarpccBlock, index)));
}

/* The loop over blocks is a function of its own so that its pointers can be declared not to alias. */
static Value write_blocks(Gang *gang, Schedule *s, const Kernel *kernel, const Geometry *geometry, const char *name)
{
    Ir *ir = s->ir;
    Value function = vector_function(gang, name, TYPES(ir->pointer, ir->i32, ir->pointer, ir->pointer));
    params_describe(kernel, function, BLOCKS_PARAMS);
    add_attribute_at(function, BLOCKS_SCRATCH + 1, "noalias", 0);
    add_attribute_at(function, BLOCKS_SCRATCH + 1, "align", WARPCC_ARENA_ALIGNMENT);
    s->arguments[PREPARED_PARAMS] = LLVMGetParam(function, BLOCKS_PARAMS);
    s->scratch = LLVMGetParam(function, BLOCKS_SCRATCH);
    geometry_gang_counts(ir, geometry, s->counts);
    Value current = block_index_place(ir, LLVMGetParam(function, BLOCKS_BLOCK));
    BlockRun run = {LLVMGetParam(function, BLOCKS_COUNT), ir_load(ir, ir->i32, current), current, geometry->span_bits};
    IrFor blocks = begin_blocks(s, &run);
    if (s->suspension.has_barriers || s->suspension.has_yields)
        write_rounds(s);
    else
        write_straight_through(s, gang);
    ir_end_for(ir, &blocks);
    ir_return(ir);

    shim_inline_call(LLVMGetUser(LLVMGetFirstUse(s->gang_function)));
    ir_move_subprogram(s->gang_function, function);
    LLVMDeleteFunction(s->gang_function);
    return function;
}

static Value write_entry(Gang *gang, const Geometry *geometry, Value blocks)
{
    Ir *ir = gang->ir;
    Value entry =
        vector_function(gang, arena_format(gang->arena, "%s.entry", name_of(blocks)), TYPES(ir->pointer, ir->i32));
    Value block = LLVMGetParam(entry, 0);
    Value params = context_load(ir, ir->pointer, block, offsetof(WarpccBlock, params));
    Value scratch = context_load(ir, ir->pointer, block, offsetof(WarpccBlock, scratch));
    Value count = LLVMGetParam(entry, 1);
    if (!geometry->leftovers) {
        LLVMSetTailCall(ir_call(ir, blocks, VALUES(block, count, params, scratch)), true);
        ir_return(ir);
        return entry;
    }
    Value place = block_index_place(ir, block), first = ir_load(ir, ir->i32, place);
    Value whole = ir_binary_int(ir, LLVMAnd, count, -(1LL << geometry->span_bits));
    IrIf has_spans = ir_if(ir, ir_compare_int(ir, LLVMIntNE, whole, 0));
    ir_call(ir, blocks, VALUES(block, whole, params, scratch));
    ir_end_if(ir, &has_spans);
    IrIf has_leftovers = ir_if(ir, ir_compare(ir, LLVMIntNE, whole, count));
    ir_store(ir, ir_binary(ir, LLVMAdd, first, whole), place);
    ir_call(ir, geometry->leftovers, VALUES(block, ir_binary(ir, LLVMSub, count, whole)));
    ir_end_if(ir, &has_leftovers);
    ir_return(ir);
    return entry;
}

static bool uses_primitive(Value function, Primitive primitive)
{
    FOR_ALL_INSTRUCTIONS (call, function)
        if (primitive_of(call) == primitive)
            return true;
    return false;
}

void schedule_write(Gang *gang, const Kernel *kernel, const Geometry *geometry, const Prepared *prepared,
                    const Map *waiting, Variant *variant)
{
    Compilation *c = gang->c;
    Ir *ir = gang->ir;
    gang->frame_bytes = prepared->local_bytes;
    unsigned max_gangs = geometry_max_gangs(geometry, kernel->facts.max_threads);
    gang->has_barriers = uses_primitive(prepared->function, PRIMITIVE_BARRIER);
    bool waits = waiting->count || uses_primitive(prepared->function, PRIMITIVE_YIELD);
    /* Gangs that run straight through share one place for their local arrays. */
    gang->may_take_turns = !waits && max_gangs > 1 && (gang->has_barriers || !prepared->local_bytes);
    Schedule s = {ir, write_gang_function(gang, prepared, waiting), .waits = waits};
    if (max_gangs == 1)
        drop_stops(ir, s.gang_function);
    shim_remove_unreachable_blocks(s.gang_function);
    /* Cutting before the real optimisation keeps what is hoisted or shared from having to be carried across stops. */
    llvm_faults_pin_loads(ir, s.gang_function);
    optimize_function(c, s.gang_function, EARLY_PASSES);
    pipeline_dump(c, "widen", s.gang_function);
    s.state_offset = ir_int(ir->size, (int64_t)gang->frame_bytes);
    s.suspension = suspend_insert(c, s.gang_function, LLVMGetParam(s.gang_function, GANG_STATE),
                                  LLVMGetParam(s.gang_function, GANG_FRAME), gang->frame_bytes + sizeof(uint32_t));
    bool suspends = s.suspension.has_barriers || s.suspension.has_yields;

    const char *name = arena_format(gang->arena, "%s.%s", kernel->facts.name, gang->cpu->name);
    Value blocks = write_blocks(gang, &s, kernel, geometry, name);
    context_lower(ir, blocks);
    optimize_function(
        c, blocks,
        arena_format(gang->arena, LOOP_PASSES "%s," LATE_PASSES, gang->unrolled_loops ? "," UNROLL_AS_ASKED_PASS : ""));
    if (gang->lanes == 1 || gang->serial_loops.count || loop_cost_has_uniform_walk(gang->analysis))
        own_loops_vectorise(c, blocks, gang->cpu, gang->lanes == 1);
    if (gang->cpu->level >= WARPCC_CPU_AVX512) {
        extremes_select(c, blocks);
        bit_tests_select(ir, blocks);
    }
    if (!gang->cpu->has_masks) {
        unmask_accesses(c, blocks, gang->cpu);
        wide_masks_apply(c, blocks, gang->cpu->lanes);
    }
    odd_vectors_pad(ir, gang->arena, blocks);
    llvm_faults_avoid(ir, blocks, gang->cpu);
    variant->entry = write_entry(gang, geometry, blocks);
    variant->facts.scratch_bytes = suspends ? s.suspension.frame_bytes * max_gangs : gang->frame_bytes;
}
