/* harness.h: registers and launches kernels that are written by hand. Each takes one pointer. */
#ifndef WARPCC_TESTS_RUNTIME_HARNESS_H
#define WARPCC_TESTS_RUNTIME_HARNESS_H

#include "runtime/api/entry_points.h"

#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#define EXPECT(condition) expect(condition, #condition, __FILE__, __LINE__)
#define OK(call) EXPECT((call) == cudaSuccess)
void expect(bool holds, const char *text, const char *file, int line);

#define ALL UINT32_MAX
#define SYNC(kind, position, mask, value, source)                                                                      \
    __warpcc_sync(WARPCC_SYNC_##kind, position, __builtin_frame_address(0), mask, value, source)
#define STOP(kind, position) SYNC(kind, position, 0, 0, 0)

/* Makes a module of one kernel. The result stands for it in launches. */
const void *register_kernel(WarpccKernel kernel);
/* Unregisters the last one. */
void unregister_kernel(void);
void launch_in(cudaStream_t stream, const void *kernel, dim3 grid, dim3 block, void *argument);
/* Makes a module of one variable, of which each device has a copy. */
void register_variable(uint32_t *variable);
/* For kernels. Each block has one thread. */
cudaError_t launch_child(const void *kernel, uint32_t blocks, void *argument);
/* Orders `later` after `earlier`, through an event that is destroyed at once. */
cudaError_t follow(cudaStream_t later, cudaStream_t earlier);
/* Registers, launches and waits. */
cudaError_t run(WarpccThreadEntry *entry, uint32_t flags, uint32_t blocks, uint32_t threads, void *argument);

static inline dim3 line_of(uint32_t count) { return (dim3){count, 1, 1}; }

static inline void *argument_of(const WarpccBlock *block) { return *(void *const *)block->params; }

/* Runs `test` in a new process, whose runtime is fresh if this one has not used its own. Returns its wait status, and
 * what it wrote to stdout and stderr in `output`. */
int in_child(void (*test)(void), char *output, size_t capacity);

#endif
