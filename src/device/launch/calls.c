/* calls.c: the runtime API for kernels. The runtime does the work; each thread's last error is kept from here. */
#include "../threads/lane.h"

#include "abi/warpcc_calls.h"

enum { SUCCESS, INVALID_VALUE, MEMORY_ALLOCATION };

static int *last_error(void) { return __warpcc_last_error(__warpcc_register(WARPCC_THREAD_RANK)); }

static int result(int error)
{
    if (error)
        *last_error() = error;
    return error;
}

#define DEFINE_CALL(name, parameters, arguments)                                                                       \
    int LIBRARY(cuda##name) parameters { return result(__warpcc_##name arguments); }
WARPCC_KERNEL_CALLS(DEFINE_CALL)

int LIBRARY(cudaPeekAtLastError)(void) { return *last_error(); }

int LIBRARY(cudaGetLastError)(void)
{
    int *place = last_error();
    int error = *place;
    *place = SUCCESS;
    return error;
}

const char *LIBRARY(cudaGetErrorName)(int error) { return __warpcc_error_name(error); }
const char *LIBRARY(cudaGetErrorString)(int error) { return __warpcc_error_text(error); }

void *LIBRARY(cudaGetParameterBuffer)(size_t alignment, size_t size)
{
    (void)alignment;
    void *buffer = __warpcc_parameter_buffer(size);
    result(buffer ? SUCCESS : MEMORY_ALLOCATION);
    return buffer;
}

int LIBRARY(cudaLaunchDevice)(const WarpccKernel *kernel, void *parameters, WarpccDim grid, WarpccDim block,
                              uint32_t shared_bytes, void *stream)
{
    return result(__warpcc_launch_child(kernel, parameters, &grid, &block, shared_bytes, stream));
}

int LIBRARY(cudaDeviceSynchronize)(void)
{
    int error = __warpcc_await_children();
    __atomic_thread_fence(__ATOMIC_SEQ_CST); /* tells the compiler that others have written, despite __restrict__ */
    return result(error);
}

void LIBRARY(cudaGraphSetConditional)(uint64_t handle, uint32_t value) { __warpcc_set_condition(handle, value); }

int LIBRARY(cudaMalloc)(void **pointer, size_t size)
{
    if (!pointer)
        return result(INVALID_VALUE);
    *pointer = __warpcc_malloc(size);
    return result(*pointer ? SUCCESS : MEMORY_ALLOCATION);
}

int LIBRARY(cudaFree)(void *pointer)
{
    __warpcc_free(pointer);
    return SUCCESS;
}

int LIBRARY(cudaEventRecord)(void *event, void *stream) { return LIBRARY(cudaEventRecordWithFlags)(event, stream, 0); }

int LIBRARY(cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags)(int *blocks, const WarpccKernel *kernel,
                                                                    int threads, size_t shared_bytes, unsigned flags)
{
    (void)flags;
    return LIBRARY(cudaOccupancyMaxActiveBlocksPerMultiprocessor)(blocks, kernel, threads, shared_bytes);
}

int LIBRARY(cudaMemcpyAsync)(void *to, const void *from, size_t size, int kind, void *stream)
{
    return LIBRARY(cudaMemcpy2DAsync)(to, size, from, size, size, 1, kind, stream);
}

int LIBRARY(cudaMemset3DAsync)(WarpccPitched to, int value, WarpccExtent extent, void *stream)
{
    return result(__warpcc_fill(&to, value, &extent, stream));
}

int LIBRARY(cudaMemset2DAsync)(void *to, size_t pitch, int value, size_t width, size_t height, void *stream)
{
    return LIBRARY(cudaMemset3DAsync)((WarpccPitched){to, pitch, width, height}, value,
                                      (WarpccExtent){width, height, 1}, stream);
}

int LIBRARY(cudaMemsetAsync)(void *to, int value, size_t size, void *stream)
{
    return LIBRARY(cudaMemset2DAsync)(to, size, value, size, 1, stream);
}
