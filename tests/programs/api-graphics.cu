// A program that could share buffers with OpenGL builds, learns that it has no context, and goes on computing.
#include "../common.cuh"

#include <cassert>
#include <cuda_gl_interop.h>

__global__ void mark(int *out) { *out = 7; }

int main()
{
    assert(cudaGLSetGLDevice(0) == cudaSuccess);
    assert(cudaGLSetGLDevice(99) == cudaErrorInvalidDevice);

    cudaGraphicsResource_t resource = nullptr;
    assert(cudaGraphicsGLRegisterBuffer(&resource, 1, cudaGraphicsMapFlagsWriteDiscard) ==
           cudaErrorInvalidGraphicsContext);
    assert(!resource && cudaGetLastError() == cudaErrorInvalidGraphicsContext);
    assert(cudaGLRegisterBufferObject(1) == cudaErrorInvalidGraphicsContext);
    assert(cudaGraphicsMapResources(1, &resource) == cudaErrorInvalidResourceHandle);

    int *out = zeros<int>(1), value = 0;
    mark<<<1, 1>>>(out);
    assert(cudaMemcpy(&value, out, sizeof value, cudaMemcpyDeviceToHost) == cudaSuccess && value == 7);
}
