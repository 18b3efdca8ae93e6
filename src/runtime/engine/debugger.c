#include "runtime/engine/debugger.h"

#include "runtime/engine/runner.h"
#include "runtime/engine/turn.h"

#include <stdlib.h>

/* No debugger stops a program, takes a command and resumes it in less time. */
#define SHORTEST_STOP (100 * MICROSECONDS)

typedef enum { DEPUTY_IDLE, DEPUTY_BUSY, DEPUTY_DISMISSED } DeputyState;

struct Deputy {
    _Atomic uint32_t state;
    Runner *runner;
    WarpccThread *thread;
    Context fiber;
};

static _Thread_local bool is_deputy;

/* The view */

static uint64_t hash_code(const WarpccView *view)
{
    return hash_bytes(view->code_start, (size_t)(view->code_end - view->code_start));
}

void debugger_begin(Runner *runner, WarpccView *view)
{
    Debugger *debugger = &runner->debugger;
    *debugger = (Debugger){view, .deputy = debugger->deputy};
    if (!view)
        return;
    turn_take();
    debugger->is_attached = os_is_debugged();
    if (debugger->is_attached)
        debugger->code_hash = hash_code(view);
}

void debugger_pause(Runner *runner)
{
    if (!runner->debugger.view)
        return;
    runner->debugger.view->kernel = NULL;
    turn_give_up();
}

void debugger_resume(Runner *runner)
{
    if (!runner->debugger.view)
        return;
    turn_take();
    debugger_show(runner, this_thread);
}

void debugger_show(const Runner *runner, const WarpccThread *thread)
{
    const WarpccBlock *block = &runner->block;
    WarpccView *view = runner->debugger.view;
    view->thread_index = thread->index;
    view->block_index = block->index;
    view->block_size = block->size;
    view->grid_size = block->grid;
    view->shared = block->shared;
    view->dynamic_shared = block->dynamic_shared;
    view->kernel = runner->task->work.launch.kernel->source_name;
    view->states = runner->debugger.states;
}

uint32_t __warpcc_debugger_stops(void)
{
    Debugger *debugger = &this_runner->debugger;
    bool stops = debugger->is_attached && !debugger->has_stopped;
    debugger->has_stopped = true;
    return stops;
}

void __warpcc_selected_thread(void)
{
    for (;;)
        __builtin_debugtrap();
}

/* The deputy */

static void set_state(Deputy *deputy, DeputyState state)
{
    deputy->state = state;
    os_wake(&deputy->state);
}

static DeputyState wait_while(Deputy *deputy, DeputyState state)
{
    while (deputy->state == state)
        os_sleep_on(&deputy->state, state, 0);
    return deputy->state;
}

static void *serve(void *argument)
{
    Deputy *deputy = argument;
    is_deputy = true;
    this_runner = deputy->runner;
    while (wait_while(deputy, DEPUTY_IDLE) == DEPUTY_BUSY) {
        this_thread = deputy->thread;
        cpu_set_floats(this_runner->task->work.launch.kernel->flags & WARPCC_KERNEL_FLUSHES);
        deputy->fiber = jump_fcontext(deputy->fiber, NULL).from;
        set_state(deputy, DEPUTY_IDLE);
    }
    free(deputy);
    return NULL;
}

static bool have_deputy(Runner *runner)
{
    Deputy *deputy = runner->debugger.deputy;
    if (deputy || !(deputy = calloc(1, sizeof *deputy)))
        return deputy;
    deputy->runner = runner;
    if (os_start_thread(serve, deputy))
        runner->debugger.deputy = deputy;
    else
        free(deputy);
    return runner->debugger.deputy;
}

static Context run_on_deputy(Deputy *deputy, Context fiber)
{
    deputy->thread = this_thread;
    deputy->fiber = fiber;
    set_state(deputy, DEPUTY_BUSY);
    wait_while(deputy, DEPUTY_BUSY);
    return deputy->fiber;
}

bool debugger_is_deputy(void) { return is_deputy; }

void debugger_destroy(Debugger *debugger)
{
    if (debugger->deputy)
        set_state(debugger->deputy, DEPUTY_DISMISSED);
}

/* Stepping */

/* To step over a call, a debugger writes a breakpoint into the code. To find a condition false, it writes none. So the
 * thread during whose run the code has changed is the one that the user is looking at. */
static bool is_being_stepped(Debugger *debugger, uint64_t since)
{
    if (os_nanoseconds() - since < SHORTEST_STOP)
        return false;
    uint64_t before = debugger->code_hash;
    debugger->code_hash = hash_code(debugger->view);
    return debugger->code_hash != before;
}

Context debugger_run_fiber(Runner *runner, Context fiber)
{
    Debugger *debugger = &runner->debugger;
    debugger_show(runner, this_thread);
    if (!debugger->is_attached)
        return jump_fcontext(fiber, NULL).from;

    bool on_deputy =
        debugger->stepped && (this_thread == debugger->stepped) == debugger->steps_on_deputy && have_deputy(runner);
    uint64_t since = os_nanoseconds();
    fiber = on_deputy ? run_on_deputy(debugger->deputy, fiber) : jump_fcontext(fiber, NULL).from;
    if (is_being_stepped(debugger, since)) {
        debugger->stepped = this_thread;
        debugger->steps_on_deputy = on_deputy;
    }
    return fiber;
}

void debugger_forget_thread(Debugger *debugger, const WarpccThread *thread)
{
    if (debugger->stepped == thread)
        debugger->stepped = NULL;
}
