/* objects.h: for libraries whose plans and generators own memory that work on a stream reads. */
#ifndef WARPCC_LIBS_OBJECTS_H
#define WARPCC_LIBS_OBJECTS_H

#include "runtime/os/cpu.h"

#include <cuda_runtime_api.h>
#include <library_types.h>
#include <stdatomic.h>

/* For locks that are seldom wanted by two threads. */
static inline void library_lock(atomic_flag *lock)
{
    while (atomic_flag_test_and_set_explicit(lock, memory_order_acquire))
        cpu_relax();
}

static inline void library_unlock(atomic_flag *lock) { atomic_flag_clear_explicit(lock, memory_order_release); }

/* Makes `device` the current one, and returns the one that was. */
static inline int library_enter_device(int device)
{
    int before = device;
    cudaGetDevice(&before);
    if (before != device)
        cudaSetDevice(device);
    return before;
}

/* Waits as cudaFree does, so that memory which the device's work reads can be freed. Unlike
 * cudaDeviceSynchronize, that spoils no capture. */
static inline void library_drain(int device)
{
    int before = library_enter_device(device);
    enum cudaStreamCaptureMode mode = cudaStreamCaptureModeRelaxed;
    void *token;
    cudaThreadExchangeStreamCaptureMode(&mode);
    if (cudaMalloc(&token, 1) || cudaFree(token))
        cudaDeviceSynchronize();
    cudaThreadExchangeStreamCaptureMode(&mode);
    library_enter_device(before);
}

/* One number of a version such as 10400, which is 10.4.0. False if there is no such property. */
static inline bool library_version_part(int version, libraryPropertyType property, int *part)
{
    const int parts[] = {[MAJOR_VERSION] = version / 1000, version % 1000 / 100, version % 100};
    if ((unsigned)property > PATCH_LEVEL)
        return false;
    *part = parts[property];
    return true;
}

#endif
