/* entry_points.h: the calls that clang's host pass generates, with NVIDIA's signatures. */
#ifndef WARPCC_RUNTIME_ENTRY_POINTS_H
#define WARPCC_RUNTIME_ENTRY_POINTS_H

#include "abi/warpcc_abi.h"

#include <cuda_runtime_api.h>

typedef struct {
    int magic, version;
    const WarpccModule *data;
    int (*flush)(void *file); /* NULL, or the fflush of a program for Microsoft's C runtimes */
} ModuleWrapper;

void **__cudaRegisterFatBinary(const ModuleWrapper *wrapper);
void __cudaRegisterFatBinaryEnd(void **handle);
void __cudaUnregisterFatBinary(void **handle);
/* Further arguments follow, which are of no use here. */
void __cudaRegisterFunction(void **handle, const void *host, const char *device, const char *name);
void __cudaRegisterVar(void **handle, const void *host, const char *device, const char *name);
void __cudaRegisterTexture(void **handle, const void *host, const char *device, const char *name);
void __cudaRegisterSurface(void **handle, const void *host, const char *device, const char *name);
cudaError_t __cudaPopCallConfiguration(dim3 *grid, dim3 *block, size_t *shared_bytes, cudaStream_t *stream);

/* For cuda_runtime.h. Returns `symbol` if that is a device variable, and otherwise the name that it points to. */
const void *__warpcc_variable_or_name(const char *const *symbol);

#endif
