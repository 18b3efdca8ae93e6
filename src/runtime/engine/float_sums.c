#include "runtime/engine/float_sums.h"

#include "runtime/engine/runner.h"

#include <float.h>
#include <math.h>
#include <stdatomic.h>
#include <string.h>

/* Beyond this the lists do not pay, most often because there are too many addresses for cores to fight over any. */
enum { MAX_MISSES = FLOAT_SUM_SLOTS / 2 };

static float flushed(float value) { return fabsf(value) < FLT_MIN ? copysignf(0, value) : value; }

/* As on a GPU, additions of floats to global memory flush subnormals, which only a tiny sum can show. */
static void add_floats(_Atomic float *address, const float *amounts, uint32_t count)
{
    float seen = atomic_load_explicit(address, memory_order_relaxed), sum;
    do {
        sum = seen;
        for (uint32_t i = 0; i < count; i++) {
            float plain = sum + amounts[i];
            if (__builtin_expect(fabsf(plain) < 0x1p-96F, 0))
                plain = flushed(flushed(sum) + flushed(amounts[i]));
            sum = plain;
        }
    } while (!atomic_compare_exchange_weak(address, &seen, sum));
}

static void add_doubles(_Atomic double *address, const double *amounts, uint32_t count)
{
    double seen = atomic_load_explicit(address, memory_order_relaxed), sum;
    do {
        sum = seen;
        for (uint32_t i = 0; i < count; i++)
            sum += amounts[i];
    } while (!atomic_compare_exchange_weak(address, &seen, sum));
}

static void add(void *address, const void *amounts, uint32_t count, uint32_t size)
{
    if (size == sizeof(float))
        add_floats(address, amounts, count);
    else
        add_doubles(address, amounts, count);
}

void float_sums_settle(FloatSums *sums)
{
    for (uint32_t i = 0; i < sums->used_count; i++) {
        const FloatSum *slot = &sums->slots[sums->used[i]];
        add(slot->address, slot->floats, slot->count, slot->size);
    }
    float_sums_discard(sums);
}

void float_sums_discard(FloatSums *sums)
{
    while (sums->used_count)
        sums->slots[sums->used[--sums->used_count]].address = NULL;
    sums->misses = 0;
    sums->is_given_up = false;
}

static inline void add_all_later(FloatSums *sums, void *const *addresses, const char *amounts, uint32_t count,
                                 uint32_t size)
{
    for (uint32_t i = 0; i < count; i++, amounts += size) {
        void *address = addresses[i];
        size_t number = (uintptr_t)address / size % FLOAT_SUM_SLOTS;
        FloatSum *slot = &sums->slots[number];
        if (!slot->address) {
            /* A wild address faults now, while its block is still running. */
            (void)*(volatile char *)address;
            *slot = (FloatSum){address, 0, size};
            sums->used[sums->used_count++] = (uint16_t)number;
        } else if (slot->address != address || slot->size != size) {
            sums->misses++;
            add(address, amounts, 1, size);
            continue;
        }
        memcpy((char *)slot->floats + (size_t)slot->count * size, amounts, size);
        if (++slot->count == FLOAT_SUM_BYTES / size) {
            add(address, slot->floats, slot->count, size);
            slot->count = 0;
        }
    }
}

void __warpcc_add_floats_later(void *const *addresses, const void *amounts, uint32_t count, uint32_t size)
{
    FloatSums *sums = &this_runner->float_sums;
    if (size == sizeof(float))
        add_all_later(sums, addresses, amounts, count, sizeof(float));
    else
        add_all_later(sums, addresses, amounts, count, sizeof(double));
    /* Lanes that crowd on one address do better by combining in the kernel. */
    if (count > 2 && addresses[0] == addresses[1] && addresses[1] == addresses[2])
        sums->misses += count;
    else if (sums->misses)
        sums->misses--;
    if (sums->misses > MAX_MISSES) {
        float_sums_settle(sums);
        sums->is_given_up = true;
    }
}

uint32_t __warpcc_takes_floats(void) { return !this_runner->float_sums.is_given_up; }
