#include "runtime/engine/known_arrays.h"

#include "runtime/engine/runner.h"
#include "runtime/memory/ranges.h"

static const KnownArray *recall(const KnownArrays *known, const void *pointer)
{
    for (const KnownArray *array = known->all, *end = array + known->count; array < end; array++)
        if (array->pointer == pointer)
            return array;
    return NULL;
}

static KnownArray look_up(const void *pointer)
{
    Range range;
    if (!ranges_find(pointer, 1, &range))
        return (KnownArray){pointer};
    bool is_private = range.type == cudaMemoryTypeDevice &&
                      range.origin & (ORIGIN_MALLOC | ORIGIN_VARIABLE | ORIGIN_GRAPH) && range.size >= sizeof(double);
    return (KnownArray){pointer,
                        range.start,
                        is_private ? range.size : 0,
                        range_array(&range),
                        range_is_small(&range),
                        range_may_mislead(&range, pointer)};
}

static KnownArray array_around(const void *pointer)
{
    KnownArrays *known = &this_runner->task->known_arrays;
    const KnownArray *array = recall(known, pointer);
    if (array)
        return *array;
    runner_probe_stack();
    lock_acquire(&known->lock);
    if (!(array = recall(known, pointer)) && known->count < MAX_KNOWN_ARRAYS) {
        known->all[known->count] = look_up(pointer);
        array = &known->all[known->count++];
    }
    lock_release(&known->lock);
    return array ? *array : (KnownArray){pointer};
}

void *__warpcc_private_start(const void *address)
{
    KnownArray array = array_around(address);
    return array.private_bytes ? array.start : NULL;
}

size_t __warpcc_private_bytes(const void *address) { return array_around(address).private_bytes; }

uint32_t __warpcc_are_apart(const void *a, const void *b)
{
    KnownArray of_a = array_around(a), of_b = array_around(b);
    /* Counters often lie inside a small array, and count what a large one holds. */
    bool is_in_doubt = of_a.is_small && of_b.is_small && (of_a.may_mislead || of_b.may_mislead);
    return of_a.start && of_b.start && of_a.identity != of_b.identity && !is_in_doubt;
}
