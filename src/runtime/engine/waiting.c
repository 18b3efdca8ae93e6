#include "runtime/engine/waiting.h"

#include "runtime/engine/runner.h"
#include "runtime/schedule/scheduler.h"

#define SHORT_PATIENCE (50 * MICROSECONDS)
#define LONG_PATIENCE (20 * MILLISECONDS)
#define YIELD_PERIOD (2 * MICROSECONDS)

/* For each so many threads that stand aside, a block waits once more. So blocks that are merely slow get to finish. */
enum { CROWD = 32 };
/* Under -G, patience is counted and not timed, so that blocks whose loops merely look like waits keep their order. */
enum { DEBUG_PATIENCE_ROUNDS = 1024 };

uint64_t waiting_first_patience(const Launch *launch)
{
    if (launch->cooperative)
        return 0;
    return launch->kernel->flags & WARPCC_KERNEL_WAITS ? SHORT_PATIENCE : LONG_PATIENCE;
}

void waiting_ended(Task *task) { task->patience = least(2 * task->patience, LONG_PATIENCE); }

void __warpcc_waiting(void)
{
    Runner *runner = this_runner;
    Task *task = runner->task;
    if (task->device->failure || task->failed_asserts) /* what it waits for may never come */
        runner_fail(task->failed_asserts ? cudaErrorAssert : task->device->failure, NULL);
    if (deadlock_only_spins(&runner->deadlock) || debugger_is_deputy())
        return;

    uint64_t now = os_nanoseconds(), block = block_number(&runner->block);
    if (!runner->wait.since || runner->wait.block != block) {
        runner->wait.block = block;
        runner->wait.since = runner->wait.yielded_at = now;
        runner->wait.rounds = task->work.launch.cooperative ? DEBUG_PATIENCE_ROUNDS : 0;
    }
    if (runner->debugger.view && runner->wait.rounds < DEBUG_PATIENCE_ROUNDS) {
        runner->wait.rounds++;
        return;
    }
    if (!scheduler_stands_aside() && now - runner->wait.since >= task->patience * (1 + scheduler_count_aside() / CROWD))
        scheduler_step_aside(task);
    if (now - runner->wait.yielded_at >= YIELD_PERIOD) {
        debugger_pause(runner);
        os_yield();
        debugger_resume(runner);
        runner->wait.yielded_at = os_nanoseconds();
    }
}
