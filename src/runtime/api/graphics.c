/* graphics.c: the answers of a device that drives no display. */
#include "runtime/api/api.h"

#include <cuda_gl_interop.h>

cudaError_t cudaGLSetGLDevice(int device) { return cudaSetDevice(device); }

/* The signatures are CUDA's, and a call that fails writes nothing. */
#pragma clang diagnostic ignored "-Wunused-parameter"
/* NOLINTBEGIN(misc-unused-parameters, readability-non-const-parameter) */

#define FAILS(error, name, ...)                                                                                        \
    cudaError_t name(__VA_ARGS__) { return api_result(error); }
#define NEEDS_DISPLAY(...) FAILS(cudaErrorNotSupported, __VA_ARGS__)
#define NEEDS_REGISTERED(...) FAILS(cudaErrorInvalidResourceHandle, __VA_ARGS__)

NEEDS_DISPLAY(cudaGLGetDevices, unsigned *count, int *devices, unsigned capacity, enum cudaGLDeviceList list)
NEEDS_DISPLAY(cudaGLRegisterBufferObject, unsigned buffer)
NEEDS_DISPLAY(cudaGraphicsGLRegisterBuffer, cudaGraphicsResource_t *resource, unsigned buffer, unsigned flags)
NEEDS_DISPLAY(cudaGraphicsGLRegisterImage, cudaGraphicsResource_t *resource, unsigned image, unsigned target,
              unsigned flags)

NEEDS_REGISTERED(cudaGLUnregisterBufferObject, unsigned buffer)
NEEDS_REGISTERED(cudaGLSetBufferObjectMapFlags, unsigned buffer, unsigned flags)
NEEDS_REGISTERED(cudaGLMapBufferObject, void **pointer, unsigned buffer)
NEEDS_REGISTERED(cudaGLMapBufferObjectAsync, void **pointer, unsigned buffer, cudaStream_t stream)
NEEDS_REGISTERED(cudaGLUnmapBufferObject, unsigned buffer)
NEEDS_REGISTERED(cudaGLUnmapBufferObjectAsync, unsigned buffer, cudaStream_t stream)
NEEDS_REGISTERED(cudaGraphicsUnregisterResource, cudaGraphicsResource_t resource)
NEEDS_REGISTERED(cudaGraphicsResourceSetMapFlags, cudaGraphicsResource_t resource, unsigned flags)
NEEDS_REGISTERED(cudaGraphicsMapResources, int count, cudaGraphicsResource_t *resources, cudaStream_t stream)
NEEDS_REGISTERED(cudaGraphicsUnmapResources, int count, cudaGraphicsResource_t *resources, cudaStream_t stream)
NEEDS_REGISTERED(cudaGraphicsResourceGetMappedPointer, void **pointer, size_t *size, cudaGraphicsResource_t resource)
NEEDS_REGISTERED(cudaGraphicsSubResourceGetMappedArray, cudaArray_t *array, cudaGraphicsResource_t resource,
                 unsigned layer, unsigned level)
NEEDS_REGISTERED(cudaGraphicsResourceGetMappedMipmappedArray, cudaMipmappedArray_t *mipmap,
                 cudaGraphicsResource_t resource)

/* NOLINTEND(misc-unused-parameters, readability-non-const-parameter) */
