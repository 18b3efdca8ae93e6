#include "runtime/engine/float_sums.h"

#include "runtime/engine/runner.h"
#include "runtime/schedule/solitude.h"

#include <float.h>
#include <math.h>
#include <stdatomic.h>
#include <string.h>

/* Not a power of two, so that the lists do not fall on the same sets of the cache. */
enum { LIST_LENGTH = 2044 };

typedef union {
    float as_float;
    double as_double;
} Amount;

typedef struct {
    void *address;
    Amount amount;
} Addition;

struct FloatLists {
    Addition of[2][FLOAT_SUM_STRIPES][LIST_LENGTH];
};

static struct {
    _Alignas(CPU_SHARING_BYTES) Lock lock;
} stripes[FLOAT_SUM_STRIPES];

#define INLINE __attribute__((always_inline)) static inline

/* Neighbouring cache lines go to different stripes, and so do those of a column. */
INLINE unsigned stripe_of(const void *address)
{
    uintptr_t line = (uintptr_t)address / 128;
    return (line ^ line / FLOAT_SUM_STRIPES) % FLOAT_SUM_STRIPES;
}

static float flushed(float value) { return fabsf(value) < FLT_MIN ? copysignf(0, value) : value; }

/* As on a GPU, additions of floats to global memory flush subnormals, which only a tiny sum can show. */
INLINE float sum_of_floats(float a, float b)
{
    float plain = a + b;
    return __builtin_expect(fabsf(plain) < 0x1p-96F, 0) ? flushed(flushed(a) + flushed(b)) : plain;
}

INLINE void add_atomically(Addition addition, bool is_double)
{
    if (is_double) {
        atomic_fetch_add_explicit((_Atomic double *)addition.address, addition.amount.as_double, memory_order_relaxed);
        return;
    }
    _Atomic float *address = addition.address;
    float seen = atomic_load_explicit(address, memory_order_relaxed);
    while (!atomic_compare_exchange_weak(address, &seen, sum_of_floats(seen, addition.amount.as_float)))
        continue;
}

static void let_go(FloatSums *sums)
{
    if (sums->is_solitary)
        solitude_leave();
    lock_release(sums->held);
    sums->held = NULL;
}

/* Within a launch, every addition to the array comes this way. Another launch may use any atomic on it. */
static void settle_list(FloatSums *sums, bool is_double, unsigned stripe)
{
    const Addition *list = sums->lists->of[is_double][stripe], *end = list + sums->counts[is_double][stripe];
    lock_acquire(sums->held = &stripes[stripe].lock);
    sums->is_solitary = solitude_enter();
    atomic_signal_fence(memory_order_seq_cst);
    if (sums->is_solitary) {
        for (; list < end && is_double; list++)
            *(double *)list->address += list->amount.as_double;
        for (; list < end; list++)
            *(float *)list->address = sum_of_floats(*(float *)list->address, list->amount.as_float);
    }
    for (; list < end; list++)
        add_atomically(*list, is_double);
    let_go(sums);
    sums->counts[is_double][stripe] = 0;
}

void float_sums_settle(FloatSums *sums)
{
    /* Runners that end together start at different stripes. */
    for (unsigned i = 0; sums->is_in_use && i < 2 * FLOAT_SUM_STRIPES; i++) {
        unsigned stripe = (i + claims_home() * 13) % FLOAT_SUM_STRIPES;
        if (sums->counts[i / FLOAT_SUM_STRIPES][stripe])
            settle_list(sums, i / FLOAT_SUM_STRIPES, stripe);
    }
    sums->is_in_use = false;
}

void float_sums_discard(FloatSums *sums)
{
    if (sums->held)
        let_go(sums);
    if (sums->is_in_use)
        *sums = (FloatSums){sums->lists};
}

static size_t mapped_bytes(void) { return round_up(sizeof(struct FloatLists), OS_PAGE_BYTES); }

void float_sums_destroy(FloatSums *sums) { os_unmap((char *)sums->lists, mapped_bytes()); }

INLINE void add_all_later(FloatSums *sums, const char *start, size_t bytes, void *const *addresses, const char *amounts,
                          uint32_t count, bool is_double)
{
    size_t size = is_double ? sizeof(double) : sizeof(float);
    Addition(*lists)[LIST_LENGTH] = sums->lists->of[is_double];
    for (uint32_t i = 0; i < count; i++) {
        Addition addition = {addresses[i]};
        memcpy(&addition.amount, amounts + i * size, size);
        /* A wild address faults now, while its block is still running. */
        if (__builtin_expect(!lies_in(addition.address, start, bytes - size + 1), 0)) {
            add_atomically(addition, is_double);
            continue;
        }
        unsigned stripe = stripe_of(addition.address);
        uint32_t place = sums->counts[is_double][stripe]++;
        lists[stripe][place] = addition;
        if (__builtin_expect(place == LIST_LENGTH - 1, 0))
            settle_list(sums, is_double, stripe);
    }
}

void __warpcc_add_floats_later(const void *start, size_t bytes, void *const *addresses, const void *amounts,
                               uint32_t count, uint32_t size)
{
    FloatSums *sums = &this_runner->float_sums;
    runner_probe_stack();
    if (!sums->lists && !(sums->lists = (struct FloatLists *)os_map(mapped_bytes(), OS_MEMORY_SPARSE)))
        runner_fail_for_memory();
    sums->is_in_use = true;
    if (size == sizeof(float))
        add_all_later(sums, start, bytes, addresses, amounts, count, false);
    else
        add_all_later(sums, start, bytes, addresses, amounts, count, true);
}
