/* runner.h: what one OS thread needs to run blocks. Kernels run on a stack of the runner's own, so it does not matter
 * how small the thread's is, and a fault is survived by switching back. */
#ifndef WARPCC_RUNTIME_RUNNER_H
#define WARPCC_RUNTIME_RUNNER_H

#include "runtime/engine/context.h"
#include "runtime/engine/deadlock.h"
#include "runtime/engine/debugger.h"
#include "runtime/engine/float_sums.h"
#include "runtime/engine/race.h"
#include "runtime/engine/sums.h"
#include "runtime/engine/waiting.h"
#include "runtime/os/os.h"
#include "runtime/schedule/task.h"

#include <setjmp.h>
#include <string.h>

typedef struct Fibers Fibers;

typedef struct {
    char *start;
    size_t size;
} Mapping;

static inline bool lies_in(const void *address, const void *start, size_t size)
{
    return (uintptr_t)address - (uintptr_t)start < size;
}

/* To tell whether memory has changed. */
static inline uint64_t hash_bytes(const char *start, size_t size)
{
    uint64_t hash = 0;
    for (size_t at = 0; at < size; at += sizeof hash) {
        uint64_t word = 0;
        memcpy(&word, start + at, size - at < sizeof word ? size - at : sizeof word);
        hash = (hash ^ hash >> 32 ^ word) * 0x9e3779b97f4a7c15;
    }
    return hash;
}

typedef struct Runner {
    WarpccBlock block;
    Task *task; /* NULL while no kernel runs */
    Claimant claimant;
    Context outside;
    Mapping stacks, arena;
    Mapping global; /* the allocation that the launch last asked the space of */
    unsigned stack_for_tools;

    /* The thread engine */
    bool uses_fibers;
    Fibers *fibers;
    WarpccThread thread; /* without fibers */
    jmp_buf thread_exit;

    Wait wait;
    Deadlock deadlock;
    Debugger debugger;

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
    FloatSums float_sums;
    Race *race; /* NULL unless the launch has rival variants */
    Race races[RACE_SLOTS];
} Runner;

extern _Thread_local Runner *this_runner;
extern _Thread_local WarpccThread *this_thread;

/* Stops the launch. `what` completes the sentence "kernel K ...". */
_Noreturn void runner_fail(cudaError_t error, const char *what);
_Noreturn void runner_fail_for_memory(void);
/* Called by a kernel's services before they take a lock, or use the C library's. A stack that is nearly full overflows
 * here, and not while the lock is held, which nothing could then release. */
void runner_probe_stack(void);
/* Whether `address` lies in a stack on which kernels run, or in its guard. */
bool runner_owns_stack(const Runner *runner, const void *address);
/* Makes `mapping` at least this large. Its contents may be lost. */
bool mapping_reserve(Mapping *mapping, size_t size, OsMemoryUse use);

static inline uint32_t block_threads(const WarpccBlock *block) { return block->size.x * block->size.y * block->size.z; }

/* The program's own shared memory. The word before it is the device library's. */
static inline const char *block_shared_start(const WarpccBlock *block) { return block->shared + sizeof(uint32_t); }

static inline size_t block_shared_bytes(const WarpccBlock *block)
{
    return (size_t)(block->dynamic_shared - block_shared_start(block)) + block->dynamic_shared_bytes;
}

static inline uint64_t block_shared_hash(const WarpccBlock *block)
{
    return hash_bytes(block_shared_start(block), block_shared_bytes(block));
}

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
