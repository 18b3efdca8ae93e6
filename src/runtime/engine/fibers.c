#include "runtime/engine/fibers.h"

#include "runtime/engine/warp.h"
#include "runtime/os/tools.h"

#include <stdlib.h>

/* Frames are larger than on a GPU, above all without optimisation, and printf runs on these stacks too. */
#define BASE_STACK_BYTES (96 * KIB)
enum { LOCALS_FACTOR = 2, STACK_LIMIT_FACTOR = 16 };

typedef struct {
    WarpccThread thread;
    Warp *warp;
    char *stack_top; /* NULL before it starts and after it ends */
    Context context;
    WarpccThreadState *state; /* NULL without -G */
} Fiber;

struct Fibers {
    const WarpccKernel *kernel;
    uint32_t thread_count, warp_count;
    Context home;
    uint32_t paused_warps; /* in this round */

    /* Stack i lies at i * stride, and starts with its guard. */
    Mapping stacks;
    size_t stride;
    uint32_t stacks_used, stacks_guarded, spare_count;
    char *spare_stacks[WARPCC_MAX_BLOCK_THREADS + 1];
    unsigned stacks_for_tools[WARPCC_MAX_BLOCK_THREADS + 1];

    Warp warps[MAX_WARPS];
    Fiber all[WARPCC_MAX_BLOCK_THREADS];
    WarpccThreadState states[WARPCC_MAX_BLOCK_THREADS];
};

static Fibers *fibers_of(const Fiber *fiber) { return ((Runner *)fiber->thread.block)->fibers; }

static uint32_t lane_of(const Fiber *fiber) { return fiber->thread.rank % WARPCC_WARP_SIZE; }

/* Stacks */

static void release_stacks(Fibers *fibers)
{
    while (fibers->stacks_guarded)
        tools_remove_stack(fibers->stacks_for_tools[--fibers->stacks_guarded]);
    os_unmap(fibers->stacks.start, fibers->stacks.size);
    fibers->stacks = (Mapping){0};
}

static bool reserve_stacks(Fibers *fibers, size_t stack_bytes)
{
    size_t stride = OS_PAGE_BYTES + round_up(stack_bytes, OS_PAGE_BYTES);
    size_t count = fibers->thread_count + 1; /* a thread that exits starts the next before it gives up its own */
    if (stride > fibers->stride || fibers->stride * count > fibers->stacks.size) {
        release_stacks(fibers);
        fibers->stride = stride;
    }
    fibers->stacks_used = fibers->spare_count = 0;
    return mapping_reserve(&fibers->stacks, fibers->stride * count, OS_MEMORY_SPARSE);
}

static char *take_stack(Fibers *fibers)
{
    if (fibers->spare_count)
        return fibers->spare_stacks[--fibers->spare_count];
    size_t index = fibers->stacks_used++;
    char *base = fibers->stacks.start + index * fibers->stride;
    if (index == fibers->stacks_guarded) {
        os_guard(base, OS_PAGE_BYTES);
        fibers->stacks_for_tools[fibers->stacks_guarded++] =
            tools_add_stack(base + OS_PAGE_BYTES, fibers->stride - OS_PAGE_BYTES);
    }
    /* Tops at the same offset in their pages would all compete for a few cache sets. */
    const size_t line = 64, stagger = 5, lines = 48;
    return base + fibers->stride - index * stagger % lines * line;
}

bool fibers_own(const Fibers *fibers, const void *address)
{
    return lies_in(address, fibers->stacks.start, fibers->stacks.size);
}

/* Choosing */

/* Called after the last warp. Returns false if no thread is left. */
static bool begin_round(Fibers *fibers)
{
    bool alive = false, spun = false;
    for (Warp *warp = fibers->warps; warp < fibers->warps + fibers->warp_count; warp++) {
        alive |= warp->live != 0;
        spun |= warp->spun;
        warp->spun = false;
        if (!fibers->paused_warps)
            warp->at_barrier = 0;
    }
    fibers->paused_warps = 0;
    if (alive && spun)
        __warpcc_waiting();
    return alive;
}

static ContextSwitch report_deadlock(ContextSwitch from)
{
    (void)from;
    deadlock_fail();
}

/* A debugger then stops with that thread's frames. */
_Noreturn static void fail_in(Fiber *stuck)
{
    if (stuck->state) {
        this_thread = &stuck->thread;
        debugger_show(this_runner, this_thread);
        ontop_fcontext(stuck->context, NULL, report_deadlock);
    }
    deadlock_fail();
}

/* The warp whose lanes go next: this one while it can, then each in turn. NULL when the block has ended. */
__attribute__((noinline)) static Warp *choose_warp(Fibers *fibers, Warp *warp)
{
    for (;;) {
        WarpState state = warp->going ? WARP_GOES : warp_choose(warp);
        switch (state) {
        case WARP_GOES: return warp;
        case WARP_PAUSES: fibers->paused_warps++; break;
        case WARP_RESTS: break;
        case WARP_STUCK:
            fail_in(&fibers->all[(warp - fibers->warps) * WARPCC_WARP_SIZE + __builtin_ctz(warp->meeting)]);
        }
        if (++warp == fibers->warps + fibers->warp_count) {
            if (!begin_round(fibers))
                return NULL;
            warp = fibers->warps;
        }
    }
}

static inline Fiber *choose_next(Fiber *current)
{
    Warp *warp = current->warp;
    Fiber *lanes = current - lane_of(current);
    if (!warp->going) {
        Fibers *fibers = fibers_of(current);
        if (!(warp = choose_warp(fibers, warp)))
            return NULL;
        lanes = &fibers->all[(warp - fibers->warps) * WARPCC_WARP_SIZE];
    }
    Fiber *next = lanes + __builtin_ctz(warp->going);
    warp->going &= warp->going - 1;
    this_thread = &next->thread;
    return next;
}

void fibers_list_waits(const Fibers *fibers, Deadlock *deadlock)
{
    for (const Fiber *fiber = fibers->all; fiber < fibers->all + fibers->thread_count; fiber++) {
        const Warp *warp = fiber->warp;
        uint32_t lane = lane_of(fiber);
        if (!((warp->meeting | warp->at_barrier) >> lane & 1))
            continue;
        const char *where = fibers->kernel->stops ? fibers->kernel->stops[warp_position(warp, lane)] : "warpcc";
        WaitKind kind = warp->meeting >> lane & 1 ? WAIT_IN_WARP_OPERATION : WAIT_AT_BARRIER;
        deadlock_add(deadlock, (WaitPlace){where, kind, .first_rank = fiber->thread.rank, .mask = warp->mask[lane]});
    }
}

/* Switching. Each switch passes the place where the context that it leaves is to be kept. */

static void fiber_main(ContextSwitch entry);

static ContextSwitch arrive(ContextSwitch from)
{
    const Fiber *fiber = (Fiber *)this_thread;
    *(Context *)from.data = from.from;
    return (ContextSwitch){.from = (Context)(uintptr_t)fiber->warp->result[lane_of(fiber)]};
}

__attribute__((noinline)) static ContextSwitch start(Fiber *fiber, Context *keep, char *freed_stack)
{
    Fibers *fibers = fibers_of(fiber);
    fiber->stack_top = take_stack(fibers);
    if (freed_stack)
        fibers->spare_stacks[fibers->spare_count++] = freed_stack;
    return jump_fcontext(make_fcontext(fiber->stack_top, fibers->stride - OS_PAGE_BYTES, fiber_main), (void *)keep);
}

/* Under -G a thread goes back to run_for_debugger, which may resume it on another OS thread. */
__attribute__((noinline)) static uint32_t go_back(Fiber *self)
{
    Runner *runner = (Runner *)self->thread.block;
    runner->outside = jump_fcontext(runner->outside, NULL).from;
    return self->warp->result[lane_of(self)];
}

uint32_t __warpcc_sync(WarpccSyncKind kind, uint32_t position, const void *frame, uint32_t mask, uint32_t value,
                       uint32_t source)
{
    Fiber *self = (Fiber *)this_thread;
    uint32_t depth = (uint32_t)((uintptr_t)self->stack_top - (uintptr_t)frame);
    warp_stop(self->warp, lane_of(self), kind, depth, position, mask, value, source);
    if (self->state) {
        *self->state =
            (WarpccThreadState){WARPCC_THREAD_STOPPED + kind, __builtin_return_address(0), CPU_CALLERS_STACK, frame};
        return go_back(self);
    }
    Fiber *next = choose_next(self);
    if (next == self)
        return self->warp->result[lane_of(self)];
    if (!next->stack_top) // NOLINT(clang-analyzer-core.NullDereference): the block cannot end while this thread lives
        return (uint32_t)(uintptr_t)start(next, &self->context, NULL).from;
    /* As a tail call, this has `arrive` return straight into the next lane's kernel, where the CPU predicts it. */
    return (uint32_t)(uintptr_t)ontop_fcontext(next->context, (void *)&self->context, arrive).from;
}

/* Ends the current thread and chooses the next. */
static Fiber *retire(Fiber *self)
{
    self->stack_top = NULL;
    self->warp->live &= ~(1U << lane_of(self));
    return choose_next(self);
}

_Noreturn static void abandon_stack(Fiber *self, char *stack_top, Fiber *next)
{
    Fibers *fibers = fibers_of(self);
    if (next && !next->stack_top)
        start(next, &self->context, stack_top);
    fibers->spare_stacks[fibers->spare_count++] = stack_top;
    ontop_fcontext(next ? next->context : fibers->home, (void *)&self->context, arrive);
    __builtin_unreachable();
}

void fibers_exit_thread(void)
{
    Fiber *self = (Fiber *)this_thread;
    if (self->state) {
        self->state->status = WARPCC_THREAD_EXITED;
        go_back(self);
    }
    char *stack_top = self->stack_top;
    abandon_stack(self, stack_top, retire(self));
}

static void fiber_main(ContextSwitch entry)
{
    *(Context *)entry.data = entry.from;
    Fiber *self = (Fiber *)this_thread;
    char *stack_top = self->stack_top;
    for (WarpccThreadEntry *run = fibers_of(self)->kernel->run_thread;;) {
        run(&self->thread);
        Fiber *next = retire(self);
        if (!next || next->stack_top)
            abandon_stack(self, stack_top, next);
        /* A thread that has not started takes over this stack, with no switch. */
        next->stack_top = stack_top;
        self = next;
    }
}

/* Under -G */

static void debugged_fiber_main(ContextSwitch entry)
{
    Fiber *self = (Fiber *)this_thread;
    this_runner->outside = entry.from;
    fibers_of(self)->kernel->run_thread(&self->thread);
    self->state->status = WARPCC_THREAD_EXITED;
    go_back(self);
}

/* A thread that fails comes back here too, since it leaves by the runner's `outside`. */
static void run_for_debugger(Runner *runner, Fibers *fibers)
{
    Context outside = runner->outside;
    memset(fibers->states, 0, fibers->thread_count * sizeof *fibers->states);
    runner->debugger.states = fibers->states;
    for (Fiber *fiber = fibers->all; fiber;) {
        if (!fiber->stack_top) {
            fiber->stack_top = take_stack(fibers);
            fiber->context = make_fcontext(fiber->stack_top, fibers->stride - OS_PAGE_BYTES, debugged_fiber_main);
        }
        fiber->context = debugger_run_fiber(runner, fiber->context);
        runner->outside = outside;
        if (runner->failure.error)
            runner_fail(runner->failure.error, runner->failure.what);
        bool has_exited = fiber->state->status == WARPCC_THREAD_EXITED;
        if (has_exited) {
            debugger_forget_thread(&runner->debugger, &fiber->thread);
            fibers->spare_stacks[fibers->spare_count++] = fiber->stack_top;
        }
        fiber = has_exited ? retire(fiber) : choose_next(fiber);
    }
}

/* Blocks */

bool fibers_prepare(Fibers **fibers, WarpccBlock *block, const WarpccKernel *kernel, size_t stack_limit)
{
    if (!*fibers && !(*fibers = calloc(1, sizeof **fibers)))
        return false;
    Fibers *own = *fibers;
    own->kernel = kernel;
    own->thread_count = block_threads(block);
    own->warp_count = (own->thread_count - 1) / WARPCC_WARP_SIZE + 1;
    own->paused_warps = 0;
    WarpccDim index = {0};
    for (uint32_t rank = 0; rank < own->thread_count; rank++, next_position(&index, block->size))
        own->all[rank] = (Fiber){.thread = {block, index, rank},
                                 .warp = &own->warps[rank / WARPCC_WARP_SIZE],
                                 .state = kernel->view ? &own->states[rank] : NULL};
    return reserve_stacks(own, BASE_STACK_BYTES + (size_t)LOCALS_FACTOR * kernel->local_bytes +
                                   STACK_LIMIT_FACTOR * stack_limit);
}

void fibers_run_block(Fibers *fibers)
{
    for (uint32_t i = 0; i < fibers->warp_count; i++)
        warp_start(&fibers->warps[i], (uint32_t)least(WARPCC_WARP_SIZE, fibers->thread_count - i * WARPCC_WARP_SIZE));
    fibers->warps[0].going &= ~1U;
    const WarpccBlock *block = fibers->all[0].thread.block;
    tools_mark_unset(block_shared_start(block), block_shared_bytes(block));
    this_thread = &fibers->all[0].thread;
    if (fibers->kernel->view)
        run_for_debugger(this_runner, fibers);
    else
        start(&fibers->all[0], &fibers->home, NULL);
}

void fibers_destroy(Fibers *fibers)
{
    if (fibers)
        release_stacks(fibers);
    free(fibers);
}
