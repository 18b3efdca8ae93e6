/* lock.h: a lock for short sections. It never sleeps, as a sleep and a wake cost more than several launches. */
#ifndef WARPCC_RUNTIME_LOCK_H
#define WARPCC_RUNTIME_LOCK_H

#include "runtime/os/cpu.h"
#include "runtime/os/os.h"

/* All zeros is unlocked, and so is every lock in a child that has just been forked. */
typedef struct {
    _Atomic uint32_t held_in; /* an os_generation */
} Lock;

static inline bool lock_try(Lock *lock)
{
    return atomic_load_explicit(&lock->held_in, memory_order_relaxed) != os_generation &&
           atomic_exchange_explicit(&lock->held_in, os_generation, memory_order_acquire) != os_generation;
}

static inline void lock_acquire(Lock *lock)
{
    for (unsigned tries = 0; !lock_try(lock); tries++) {
        if (tries < 200)
            cpu_relax();
        else
            os_yield();
    }
}

static inline void lock_release(Lock *lock) { atomic_store_explicit(&lock->held_in, 0, memory_order_release); }

#endif
