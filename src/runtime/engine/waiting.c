#include "runtime/engine/waiting.h"

#include "runtime/engine/runner.h"
#include "runtime/schedule/scheduler.h"

#define SHORT_PATIENCE (50 * MICROSECONDS)
#define LONG_PATIENCE (20 * MILLISECONDS)
#define BUSY_PATIENCE (250 * MILLISECONDS)
#define BUSY_LOOK_PERIOD (1 * MILLISECONDS)
#define YIELD_PERIOD (2 * MICROSECONDS)

/* For each so many threads that stand aside, a block waits once more. So blocks that are merely slow get to finish. */
enum { CROWD = 32 };
/* Under -G, patience is counted and not timed, so that blocks whose loops merely look like waits keep their order. */
enum { DEBUG_PATIENCE_ROUNDS = 1024 };

void waiting_plan(Task *task)
{
    const Launch *launch = &task->work.launch;
    uint64_t patience = launch->kernel->flags & WARPCC_KERNEL_WAITS ? SHORT_PATIENCE : LONG_PATIENCE;
    atomic_store_explicit(&task->patience, launch->cooperative ? 0 : patience, memory_order_relaxed);
    atomic_store_explicit(&task->busy_blocks_ended, 0, memory_order_relaxed);
}

void waiting_ended(Task *task, const Wait *wait)
{
    task->patience = least(2 * task->patience, LONG_PATIENCE);
    task->busy_blocks_ended += wait->seems_busy;
}

/* It halves each time that all the cores have been given to new blocks, so a real wait is held up only briefly. */
static uint64_t busy_patience(const Task *task)
{
    const uint32_t most_doublings = 16, most_halvings = 63;
    return BUSY_PATIENCE << least(task->busy_blocks_ended, most_doublings) >>
           least(scheduler_count_aside() / settings()->cores, most_halvings);
}

/* Whether a block whose patience has run out is to have more. It takes two looks to see shared memory change. */
static bool earns_more_time(Runner *runner)
{
    Wait *wait = &runner->wait;
    const Launch *launch = &runner->task->work.launch;
    bool has_wait = launch->kernel->flags & WARPCC_KERNEL_WAITS;
    if (launch->cooperative || (has_wait && !block_shared_bytes(&runner->block)))
        return false;
    uint64_t before = wait->shared_hash, own_time = os_thread_nanoseconds();
    wait->shared_hash = block_shared_hash(&runner->block);
    if (!wait->was_looked_at) {
        wait->own_time_at_first_look = own_time;
        wait->seems_busy = !has_wait;
        return wait->was_looked_at = true;
    }
    wait->seems_busy = !has_wait || wait->shared_hash != before;
    return wait->seems_busy && own_time - wait->own_time_at_first_look < busy_patience(runner->task);
}

static void step_aside_if_due(Runner *runner, uint64_t now)
{
    Wait *wait = &runner->wait;
    uint64_t patience = runner->task->patience * (1 + scheduler_count_aside() / CROWD);
    if (now - wait->since < patience + (wait->seems_busy ? BUSY_LOOK_PERIOD : 0))
        return;
    if (earns_more_time(runner))
        wait->since = now;
    else
        scheduler_step_aside(runner->task);
}

void __warpcc_waiting(void)
{
    Runner *runner = this_runner;
    Task *task = runner->task;
    if (task->device->failure || task->failed_asserts) /* what it waits for may never come */
        runner_fail(task->failed_asserts ? cudaErrorAssert : task->device->failure, NULL);
    if (deadlock_only_spins(&runner->deadlock) || debugger_is_deputy())
        return;

    Wait *wait = &runner->wait;
    uint64_t now = os_nanoseconds(), block = block_number(&runner->block);
    if (!wait->since || wait->block != block)
        *wait = (Wait){block, now, now, .rounds = task->work.launch.cooperative ? DEBUG_PATIENCE_ROUNDS : 0};
    if (runner->debugger.view && wait->rounds < DEBUG_PATIENCE_ROUNDS) {
        wait->rounds++;
        return;
    }
    runner_probe_stack();
    if (!scheduler_stands_aside())
        step_aside_if_due(runner, now);
    if (now - wait->yielded_at >= YIELD_PERIOD && (scheduler_stands_aside() || !wait->seems_busy)) {
        debugger_pause(runner);
        scheduler_yield();
        debugger_resume(runner);
        wait->yielded_at = os_nanoseconds();
    }
}
