/* kernel.h: what can be asked about a kernel, and whether a launch of it is valid. */
#ifndef WARPCC_RUNTIME_KERNEL_H
#define WARPCC_RUNTIME_KERNEL_H

#include "runtime/api/api.h"
#include "runtime/state/registry.h"

typedef struct {
    const void *kernel;
    dim3 grid, block;
    size_t shared_bytes;
    bool cooperative;
} LaunchRequest;

/* Gives work whose payload has its size, but is yet to be supplied. */
cudaError_t kernel_check_launch(Work *work, const LaunchRequest *request);
/* The same for a kernel that has been found already. */
cudaError_t kernel_check_shape(Work *work, const Symbol *symbol, const LaunchRequest *request);
/* How many blocks a multiprocessor of compute capability 8.0 holds. That many are sure to make progress here too. */
int kernel_occupancy(const Symbol *symbol, int threads, size_t shared_bytes);
struct cudaFuncAttributes kernel_attributes(const Symbol *symbol);
cudaError_t kernel_pack_arguments(const WarpccKernel *kernel, void *const *arguments, char *packed);

#endif
