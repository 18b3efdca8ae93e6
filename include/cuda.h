/* cuda.h: the core of the driver API, which most programs that include this never call.
 * warpcc does not have its functions yet, so a call is an error that names it. */
#ifndef __cuda_cuda_h__
#define __cuda_cuda_h__

#include "warpcc/driver_api_types.h"
#include "warpcc/unimplemented.h"

#include <stdlib.h>

#define CUDA_VERSION 13000
#define CUDAAPI
#define CUDA_CB

#ifdef __cplusplus
extern "C" {
#endif

#define WARPCC_DRIVER WARPCC_UNIMPLEMENTED("the driver API") CUresult

WARPCC_DRIVER cuInit(unsigned flags);
WARPCC_DRIVER cuDriverGetVersion(int *version);
WARPCC_DRIVER cuGetErrorName(CUresult error, const char **name);
WARPCC_DRIVER cuGetErrorString(CUresult error, const char **text);

WARPCC_DRIVER cuDeviceGet(CUdevice *device, int ordinal);
WARPCC_DRIVER cuDeviceGetCount(int *count);
WARPCC_DRIVER cuDeviceGetName(char *name, int size, CUdevice device);
WARPCC_DRIVER cuDeviceGetAttribute(int *value, CUdevice_attribute attribute, CUdevice device);
WARPCC_DRIVER cuDeviceComputeCapability(int *major, int *minor, CUdevice device);
WARPCC_DRIVER cuDeviceTotalMem(size_t *size, CUdevice device);
WARPCC_DRIVER cuDevicePrimaryCtxRetain(CUcontext *context, CUdevice device);
WARPCC_DRIVER cuDevicePrimaryCtxRelease(CUdevice device);

/* As it was up to CUDA 12, which is how nearly all programs call it. */
WARPCC_DRIVER cuCtxCreate(CUcontext *context, unsigned flags, CUdevice device);
WARPCC_DRIVER cuCtxDestroy(CUcontext context);
WARPCC_DRIVER cuCtxDetach(CUcontext context);
WARPCC_DRIVER cuCtxGetCurrent(CUcontext *context);
WARPCC_DRIVER cuCtxSetCurrent(CUcontext context);
WARPCC_DRIVER cuCtxPushCurrent(CUcontext context);
WARPCC_DRIVER cuCtxPopCurrent(CUcontext *context);
WARPCC_DRIVER cuCtxGetDevice(CUdevice *device);
WARPCC_DRIVER cuCtxGetLimit(size_t *value, CUlimit limit);
WARPCC_DRIVER cuCtxSetLimit(CUlimit limit, size_t value);
WARPCC_DRIVER cuCtxSynchronize(void);

WARPCC_DRIVER cuModuleLoad(CUmodule *module, const char *path);
WARPCC_DRIVER cuModuleLoadData(CUmodule *module, const void *image);
WARPCC_DRIVER cuModuleLoadDataEx(CUmodule *module, const void *image, unsigned option_count, CUjit_option *options,
                                 void **values);
WARPCC_DRIVER cuModuleUnload(CUmodule module);
WARPCC_DRIVER cuModuleGetFunction(CUfunction *function, CUmodule module, const char *name);
WARPCC_DRIVER cuModuleGetGlobal(CUdeviceptr *address, size_t *size, CUmodule module, const char *name);

WARPCC_DRIVER cuMemGetInfo(size_t *available, size_t *total);
WARPCC_DRIVER cuMemAlloc(CUdeviceptr *address, size_t size);
WARPCC_DRIVER cuMemAllocPitch(CUdeviceptr *address, size_t *pitch, size_t width, size_t height, unsigned element_size);
WARPCC_DRIVER cuMemAllocManaged(CUdeviceptr *address, size_t size, unsigned flags);
WARPCC_DRIVER cuMemFree(CUdeviceptr address);
WARPCC_DRIVER cuMemAllocHost(void **pointer, size_t size);
WARPCC_DRIVER cuMemHostAlloc(void **pointer, size_t size, unsigned flags);
WARPCC_DRIVER cuMemHostGetDevicePointer(CUdeviceptr *address, void *pointer, unsigned flags);
WARPCC_DRIVER cuMemFreeHost(void *pointer);
WARPCC_DRIVER cuMemcpyHtoD(CUdeviceptr to, const void *from, size_t size);
WARPCC_DRIVER cuMemcpyDtoH(void *to, CUdeviceptr from, size_t size);
WARPCC_DRIVER cuMemcpyDtoD(CUdeviceptr to, CUdeviceptr from, size_t size);
WARPCC_DRIVER cuMemcpyHtoDAsync(CUdeviceptr to, const void *from, size_t size, CUstream stream);
WARPCC_DRIVER cuMemcpyDtoHAsync(void *to, CUdeviceptr from, size_t size, CUstream stream);
WARPCC_DRIVER cuMemcpyDtoDAsync(CUdeviceptr to, CUdeviceptr from, size_t size, CUstream stream);
WARPCC_DRIVER cuMemsetD8(CUdeviceptr to, unsigned char value, size_t count);
WARPCC_DRIVER cuMemsetD16(CUdeviceptr to, unsigned short value, size_t count);
WARPCC_DRIVER cuMemsetD32(CUdeviceptr to, unsigned value, size_t count);

WARPCC_DRIVER cuStreamCreate(CUstream *stream, unsigned flags);
WARPCC_DRIVER cuStreamQuery(CUstream stream);
WARPCC_DRIVER cuStreamSynchronize(CUstream stream);
WARPCC_DRIVER cuStreamWaitEvent(CUstream stream, CUevent event, unsigned flags);
WARPCC_DRIVER cuStreamDestroy(CUstream stream);
WARPCC_DRIVER cuEventCreate(CUevent *event, unsigned flags);
WARPCC_DRIVER cuEventRecord(CUevent event, CUstream stream);
WARPCC_DRIVER cuEventQuery(CUevent event);
WARPCC_DRIVER cuEventSynchronize(CUevent event);
WARPCC_DRIVER cuEventElapsedTime(float *milliseconds, CUevent start, CUevent end);
WARPCC_DRIVER cuEventDestroy(CUevent event);

WARPCC_DRIVER cuFuncGetAttribute(int *value, CUfunction_attribute attribute, CUfunction function);
WARPCC_DRIVER cuFuncSetAttribute(CUfunction function, CUfunction_attribute attribute, int value);
WARPCC_DRIVER cuFuncSetCacheConfig(CUfunction function, CUfunc_cache preference);
WARPCC_DRIVER cuLaunchKernel(CUfunction function, unsigned grid_x, unsigned grid_y, unsigned grid_z, unsigned block_x,
                             unsigned block_y, unsigned block_z, unsigned shared_bytes, CUstream stream,
                             void **arguments, void **extra);

/* Launches before CUDA 4 */

WARPCC_DRIVER cuFuncSetBlockShape(CUfunction function, int x, int y, int z);
WARPCC_DRIVER cuFuncSetSharedSize(CUfunction function, unsigned size);
WARPCC_DRIVER cuParamSetSize(CUfunction function, unsigned size);
WARPCC_DRIVER cuParamSeti(CUfunction function, int offset, unsigned value);
WARPCC_DRIVER cuParamSetf(CUfunction function, int offset, float value);
WARPCC_DRIVER cuParamSetv(CUfunction function, int offset, void *value, unsigned size);
WARPCC_DRIVER cuLaunch(CUfunction function);
WARPCC_DRIVER cuLaunchGrid(CUfunction function, int width, int height);
WARPCC_DRIVER cuLaunchGridAsync(CUfunction function, int width, int height, CUstream stream);

#undef WARPCC_DRIVER

#ifdef __cplusplus
}
#endif

#endif
