/* kernel.h: what can be asked about a kernel, and whether a launch of it is valid. */
#ifndef WARPCC_RUNTIME_KERNEL_H
#define WARPCC_RUNTIME_KERNEL_H

#include "runtime/api/api.h"

typedef struct {
    const void *kernel;
    dim3 grid, block;
    size_t shared_bytes;
    bool cooperative;
} LaunchRequest;

/* Gives work whose payload has its size, but is yet to be supplied. */
cudaError_t kernel_check_launch(Work *work, const LaunchRequest *request);
cudaError_t kernel_pack_arguments(const WarpccKernel *kernel, void *const *arguments, char *packed);

#endif
