/* known_arrays.h: what one launch has been told of the allocations that its pointers lie in.
 *
 * Kernels choose by that between locked and plain additions (float_sums.h), so all their blocks must be told the same.
 * The record of ranges would not do that: cudaFreeAsync changes it while earlier kernels still run. */
#ifndef WARPCC_RUNTIME_KNOWN_ARRAYS_H
#define WARPCC_RUNTIME_KNOWN_ARRAYS_H

#include "runtime/os/lock.h"

/* Any further pointer of a launch counts as lying in no allocation. */
enum { MAX_KNOWN_ARRAYS = 24 };

typedef struct {
    const void *pointer;
    char *start;          /* NULL if it lies in none */
    size_t private_bytes; /* 0 if the host's code may touch them */
    const char *identity; /* this and the next two as ranges.h tells them */
    bool is_small, may_mislead;
} KnownArray;

typedef struct {
    Lock lock; /* for adding one */
    _Atomic uint32_t count;
    KnownArray all[MAX_KNOWN_ARRAYS];
} KnownArrays;

static inline void known_arrays_forget(KnownArrays *known)
{
    atomic_store_explicit(&known->count, 0, memory_order_relaxed);
}

#endif
