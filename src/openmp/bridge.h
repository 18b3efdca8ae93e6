/* bridge.h: clang's OpenMP entry points, on top of GCC's libgomp.
 *
 * clang compiles the host half of a .cu file, and calls LLVM's OpenMP runtime. Builds that were written for nvcc link
 * GCC's, and compile their other files against it. With both in one process, omp_get_thread_num would ask the wrong
 * one. So these files translate, and a program has the one runtime that it would have had with nvcc.
 *
 * clang passes every entry point a source location and its own number for the thread; libgomp needs neither. */
#ifndef WARPCC_OPENMP_BRIDGE_H
#define WARPCC_OPENMP_BRIDGE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

/* Declares and begins the definition of an entry point. */
#define ENTRY(Result, name, ...)                                                                                       \
    Result __kmpc_##name(CALLER __VA_OPT__(, ) __VA_ARGS__);                                                           \
    Result __kmpc_##name(CALLER __VA_OPT__(, ) __VA_ARGS__)
#define CALLER __attribute__((unused)) void *location, __attribute__((unused)) int32_t thread
#define UNUSED __attribute__((unused))

enum { BRIDGE_ALIGNMENT = 64 };

static inline size_t bridge_round_up(size_t size) { return (size + BRIDGE_ALIGNMENT - 1) & -(size_t)BRIDGE_ALIGNMENT; }

/* OpenMP has no way to report a failure, so like libgomp this ends the program. */
static inline void *bridge_allocate(size_t size)
{
    void *memory = aligned_alloc(BRIDGE_ALIGNMENT, bridge_round_up(size));
    if (!memory) {
        fputs("warpcc: error: out of memory in OpenMP\n", stderr);
        abort();
    }
    return memory;
}

typedef unsigned long long Iteration;

/* The loop whose iterations libgomp is handing out to this thread. */
typedef struct {
    Iteration count;
    Iteration begin, end; /* the chunk to run next */
    bool is_ordered;
    bool is_fresh, has_chunk; /* starting a loop already yields its first chunk */
} SharedLoop;

/* A parallel region that is nested in a loop's body must restore this. */
extern _Thread_local SharedLoop __warpcc_shared_loop;

/* libgomp's ABI. */
typedef void GompBody(void *data);
void GOMP_parallel(GompBody *body, void *data, unsigned threads, unsigned binding);
void GOMP_parallel_start(GompBody *body, void *data, unsigned threads);
void GOMP_parallel_end(void);
void GOMP_barrier(void);
void GOMP_critical_start(void);
void GOMP_critical_end(void);
void GOMP_critical_name_start(void **lock);
void GOMP_critical_name_end(void **lock);
bool GOMP_single_start(void);
void *GOMP_single_copy_start(void);
void GOMP_single_copy_end(void *data);
void GOMP_ordered_start(void);
void GOMP_ordered_end(void);
typedef bool GompLoopStart(bool upwards, Iteration first, Iteration end, Iteration step, long schedule, Iteration chunk,
                           Iteration *chunk_begin, Iteration *chunk_end, uintptr_t *reductions, void **memory);
GompLoopStart GOMP_loop_ull_start, GOMP_loop_ull_ordered_start;
typedef bool GompLoopNext(Iteration *chunk_begin, Iteration *chunk_end);
GompLoopNext GOMP_loop_ull_runtime_next, GOMP_loop_ull_ordered_runtime_next;
void GOMP_loop_end_nowait(void);
void GOMP_task(GompBody *body, void *data, void (*copy)(void *, void *), long size, long alignment, bool may_defer,
               unsigned flags, void **dependences, int priority, void *detach);
void GOMP_taskwait(void);
void GOMP_taskwait_depend(void **dependences);
void GOMP_taskyield(void);
void GOMP_taskgroup_start(void);
void GOMP_taskgroup_end(void);
int omp_get_thread_num(void);
int omp_get_num_threads(void);

#endif
