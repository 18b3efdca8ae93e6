/* lock.h: a lock for short sections. It never sleeps, as a sleep and a wake cost more than several launches. */
#ifndef WARPCC_RUNTIME_LOCK_H
#define WARPCC_RUNTIME_LOCK_H

#include "runtime/os/cpu.h"
#include "runtime/os/os.h"

/* All zeros is unlocked. */
typedef struct {
    _Atomic bool held;
} Lock;

static inline bool lock_try(Lock *lock)
{
    return !atomic_load_explicit(&lock->held, memory_order_relaxed) &&
           !atomic_exchange_explicit(&lock->held, true, memory_order_acquire);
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

static inline void lock_release(Lock *lock) { atomic_store_explicit(&lock->held, false, memory_order_release); }

#endif
