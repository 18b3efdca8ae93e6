/* fork.c: a child that is forked after the first use of CUDA has the runtime's records but none of its threads. As on a
 * GPU it cannot use the devices, and it neither waits for its parent's work nor reports on it. */
#include "abi/warpcc_driver_api.h"
#include "runtime/check/check.h"
#include "runtime/engine/engine.h"
#include "runtime/schedule/scheduler.h"

#include <pthread.h>

static void part_from_parent(void)
{
    os_generation++;
    if (!__warpcc_has_started())
        return;
    for (int i = 0; device_at(i); i++)
        device_at(i)->failure = device_at(i)->known_failure = DEVICE_OF_PARENT;
    scheduler_abandon_all();
    engine_abandon_output();
    is_checking = false;
}

__attribute__((constructor(101))) static void watch_for_forks(void) { pthread_atfork(NULL, NULL, part_from_parent); }
