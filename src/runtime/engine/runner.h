/* runner.h: what one OS thread needs to run blocks. Kernels run on a stack of the runner's own, so it does not matter
 * how small the thread's is, and a fault is survived by switching back. */
#ifndef WARPCC_RUNTIME_RUNNER_H
#define WARPCC_RUNTIME_RUNNER_H

#include "runtime/engine/context.h"
#include "runtime/engine/race.h"
#include "runtime/engine/sums.h"
#include "runtime/os/os.h"
#include "runtime/schedule/task.h"

#include <setjmp.h>

typedef struct Fibers Fibers;

typedef struct {
    char *start;
    size_t size;
} Mapping;

static inline bool lies_in(const void *address, const void *start, size_t size)
{
    return (uintptr_t)address - (uintptr_t)start < size;
}

typedef struct {
    WarpccBlock block;
    Task *task; /* NULL while no kernel runs */
    Claimant claimant;
    Context outside;
    Mapping stacks, arena;

    /* The thread engine */
    bool uses_fibers;
    Fibers *fibers;
    WarpccThread thread; /* without fibers */
    jmp_buf thread_exit;

    struct {
        uint64_t block, since, yielded_at; /* `since` is 0 until a block waits */
    } wait;

    struct {
        cudaError_t error;
        const char *what; /* NULL if there is nothing to add */
        const void *address;
        bool has_address;
    } failure;

    /* Each thread's last error. They belong to one block, and are cleared when another first asks. */
    struct {
        bool in_use;
        uint64_t block;
        int of_thread[WARPCC_MAX_BLOCK_THREADS];
    } errors;

    Mapping text; /* where printf formats, from malloc */
    OsExitHook exit_hook;
    Sums sums;
    Race *race; /* NULL unless the launch has rival variants */
    Race races[RACE_SLOTS];
} Runner;

extern _Thread_local Runner *this_runner;
extern _Thread_local WarpccThread *this_thread;

/* Stops the launch. `what` completes the sentence "kernel K ...". */
_Noreturn void runner_fail(cudaError_t error, const char *what);
/* Makes `mapping` at least this large. Its contents may be lost. */
bool mapping_reserve(Mapping *mapping, size_t size);

static inline uint32_t block_threads(const WarpccBlock *block) { return block->size.x * block->size.y * block->size.z; }

static inline uint64_t block_number(const WarpccBlock *block)
{
    return ((uint64_t)block->index.z * block->grid.y + block->index.y) * block->grid.x + block->index.x;
}

static inline WarpccDim position_of(uint64_t number, WarpccDim size)
{
    if (number < size.x)
        return (WarpccDim){(uint32_t)number, 0, 0};
    uint64_t row = number / size.x;
    return (WarpccDim){(uint32_t)(number % size.x), (uint32_t)(row % size.y), (uint32_t)(row / size.y)};
}

static inline void next_position(WarpccDim *position, WarpccDim size)
{
    if (++position->x < size.x)
        return;
    position->x = 0;
    if (++position->y < size.y)
        return;
    position->y = 0;
    position->z++;
}

#endif
