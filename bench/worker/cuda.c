#include "worker.h"

#include <cuda_runtime_api.h>
#include <err.h>

static void check(cudaError_t error)
{
    if (error != cudaSuccess)
        errx(1, "%s", cudaGetErrorString(error));
}

static void *allocate(size_t bytes)
{
    void *device = NULL;
    check(cudaMalloc(&device, bytes));
    return device;
}

static void upload(const Buffer *buffer)
{
    check(cudaMemcpy(buffer->device, buffer->host, buffer->bytes, cudaMemcpyHostToDevice));
}

static void download(const Buffer *buffer, void *to)
{
    check(cudaGetLastError());
    check(cudaMemcpy(to, buffer->device, buffer->bytes, cudaMemcpyDeviceToHost));
}

static void copy(const Buffer *to, const Buffer *from)
{
    check(cudaMemcpy(to->device, from->device, to->bytes, cudaMemcpyDeviceToDevice));
}

static void clear(const Buffer *buffer) { check(cudaMemset(buffer->device, 0, buffer->bytes)); }

static void finish(void) { check(cudaDeviceSynchronize()); }

const Backend cuda_backend = {allocate, upload, download, copy, clear, finish};
