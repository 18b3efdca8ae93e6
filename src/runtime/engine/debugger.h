/* debugger.h: what a kernel built with -G does for the sake of gdb and lldb, which know nothing of fibers.
 *
 * It keeps its module's WarpccView current. And since a debugger steps an OS thread, the CUDA thread that is being
 * stepped gets one to itself: while it waits at a barrier, the rest of its block runs on another. */
#ifndef WARPCC_RUNTIME_DEBUGGER_H
#define WARPCC_RUNTIME_DEBUGGER_H

#include "abi/warpcc_abi.h"
#include "runtime/engine/context.h"

#include <stdbool.h>

typedef struct Runner Runner;
typedef struct Deputy Deputy;

typedef struct {
    WarpccView *view; /* NULL unless the kernel was built with -G */
    bool is_attached;
    bool has_stopped; /* at a failure of this launch */
    const WarpccThreadState *states;
    uint64_t code_hash;
    const WarpccThread *stepped;
    bool steps_on_deputy;
    Deputy *deputy;
} Debugger;

/* Before a runner's part in a launch, which ends with a pause. */
void debugger_begin(Runner *runner, WarpccView *view);
/* Around a time in which the runner's block does nothing, and others must run. */
void debugger_pause(Runner *runner);
void debugger_resume(Runner *runner);

/* Makes `thread` the one that a debugger sees. */
void debugger_show(const Runner *runner, const WarpccThread *thread);
/* Runs the fiber of `this_thread` until it switches to the runner's `outside`, and returns where it can be resumed. */
Context debugger_run_fiber(Runner *runner, Context fiber);
void debugger_forget_thread(Debugger *debugger, const WarpccThread *thread);
/* Whether the calling OS thread only runs fibers for a runner's own. */
bool debugger_is_deputy(void);
void debugger_destroy(Debugger *debugger);

#endif
