#include "runtime/engine/variants.h"

#include "runtime/memory/ranges.h"
#include "runtime/state/settings.h"

#include <string.h>

static bool has_fixed_arguments(const WarpccKernel *kernel, const char *packed)
{
    for (const WarpccParam *param = kernel->params; param < kernel->params + kernel->param_count; param++)
        if (param->is_fixed && memcmp(packed + param->offset, param->value, param->size) != 0)
            return false;
    return true;
}

static bool has_arrays_apart(const WarpccVariant *variant, const void *const *pointers)
{
    const char *starts[32];
    uint32_t seen = 0;
    for (uint32_t left = variant->written_apart | variant->read_apart; left; left &= left - 1) {
        unsigned slot = (unsigned)__builtin_ctz(left);
        Range range;
        if (!pointers[slot])
            continue;
        if (!ranges_find(pointers[slot], 1, &range) || range_may_mislead(&range, pointers[slot]))
            return false;
        starts[slot] = range_array(&range);
        uint32_t others = variant->written_apart >> slot & 1 ? seen : seen & variant->written_apart;
        for (; others; others &= others - 1)
            if (starts[__builtin_ctz(others)] == starts[slot])
                return false;
        seen |= 1U << slot;
    }
    return true;
}

static uint64_t largest_array(const Task *task)
{
    bool allocates = task->work.launch.kernel->flags & WARPCC_KERNEL_ALLOCATES;
    return most(ranges_largest(), allocates ? task->device->limits[cudaLimitMallocHeapSize] : 0);
}

static bool fits(const WarpccVariant *variant, const Task *task)
{
    WarpccDim grid = task->work.launch.grid, size = task->work.launch.size;
    if (variant->needs_int_index && (uint64_t)grid.x * size.x > (uint64_t)INT32_MAX + 1)
        return false;
    WarpccDim only = variant->size;
    uint64_t limit = (uint64_t)variant->allocation_limit_gib << 30;
    return variant->cpu_level <= settings()->cpu_level && (!only.x || only.x == size.x) &&
           (!only.y || only.y == size.y) && (!only.z || only.z == size.z) &&
           (!variant->width_multiple || size.x % variant->width_multiple == 0) &&
           (!limit || largest_array(task) < limit);
}

static bool are_rivals(const WarpccVariant *a, const WarpccVariant *b)
{
    return a->cpu_level == b->cpu_level && a->width_multiple == b->width_multiple && a->size.x == b->size.x &&
           a->size.y == b->size.y && a->size.z == b->size.z && a->written_apart == b->written_apart &&
           a->takes_any_arguments == b->takes_any_arguments;
}

void variants_choose(Task *task)
{
    const Launch *launch = &task->work.launch;
    const WarpccVariant *variants = launch->kernel->variants;
    const void *packed = task->work.payload;
    bool is_as_expected = has_fixed_arguments(launch->kernel, packed);
    uint32_t total = settings()->thread_engine_only ? 0 : launch->kernel->variant_count, first = 0, count = 1;
    while (first < total && !((is_as_expected || variants[first].takes_any_arguments) && fits(&variants[first], task) &&
                              has_arrays_apart(&variants[first], packed)))
        first++;
    while (first + count < total && count < WARPCC_MAX_RIVALS &&
           are_rivals(&variants[first], &variants[first + count]) && fits(&variants[first + count], task))
        count++;
    if (settings()->rival) {
        first += (uint32_t)least(settings()->rival, count) - 1;
        count = 1;
    }
    task->variant = first < total ? &variants[first] : NULL;
    task->rival_count = task->variant ? count : 0;
}
