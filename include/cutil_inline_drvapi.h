/* cutil_inline_drvapi.h: the part of cutil_inline.h for the driver API. */
#ifndef _CUTIL_INLINE_FUNCTIONS_DRVAPI_H_
#define _CUTIL_INLINE_FUNCTIONS_DRVAPI_H_

#include <cuda.h>
#include <cutil.h>

#define cutilDrvSafeCall(...) __cutCheckStatus((__VA_ARGS__), #__VA_ARGS__, __FILE__, __LINE__)
#define cutilDrvSafeCallNoSync cutilDrvSafeCall
#define cutilDrvCtxSync() cutilDrvSafeCall(cuCtxSynchronize())
#define cutilDrvCudaCheckCtxLost(message, file, line) __cutCheckStatus(cuCtxSynchronize(), message, file, line)
#define cutilDrvCheckMsg(message) cutilDrvCudaCheckCtxLost(message, __FILE__, __LINE__)
#define cutilDrvAlignOffset(offset, alignment) ((offset) = ((offset) + (alignment) - 1) & ~((alignment) - 1))

static __inline CUdevice __cutDrvDevice(int ordinal)
{
    CUdevice device = 0;
    cutilDrvSafeCall(cuInit(0));
    cutilDrvSafeCall(cuDeviceGet(&device, ordinal));
    return device;
}

static __inline int __cutDrvAttribute(CUdevice_attribute attribute, int ordinal)
{
    int value = 0;
    cutilDrvSafeCall(cuDeviceGetAttribute(&value, attribute, __cutDrvDevice(ordinal)));
    return value;
}

static __inline int cutilDrvGetMaxGflopsDeviceId(void)
{
    int count = 0, best = 0;
    double best_rate = 0;
    cutilDrvSafeCall(cuInit(0));
    cutilDrvSafeCall(cuDeviceGetCount(&count));
    for (int ordinal = 0; ordinal < count; ordinal++) {
        double rate = (double)__cutDrvAttribute(CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT, ordinal) *
                      __cutDrvAttribute(CU_DEVICE_ATTRIBUTE_CLOCK_RATE, ordinal);
        if (rate > best_rate) {
            best = ordinal;
            best_rate = rate;
        }
    }
    return best;
}

static __inline int cutilDrvGetMaxGflopsGraphicsDeviceId(void) { return cutilDrvGetMaxGflopsDeviceId(); }

static __inline int cutilDeviceInitDrv(int argc, char **argv)
{
    char name[256];
    int ordinal = __cutNamedDevice(argc, (const char **)argv);
    cutilDrvSafeCall(cuDeviceGetName(name, sizeof name, __cutDrvDevice(ordinal)));
    __cutAnnounceDevice(argc, (const char **)argv, ordinal, name);
    return ordinal;
}

static __inline CUdevice cutilChooseCudaDeviceDrv(int argc, char **argv, int *chosen)
{
    bool is_named = cutCheckCmdLineFlag(argc, (const char **)argv, "device");
    int ordinal = is_named ? cutilDeviceInitDrv(argc, argv) : cutilDrvGetMaxGflopsDeviceId();
    if (chosen)
        *chosen = ordinal;
    return __cutDrvDevice(ordinal);
}

static __inline bool cutilDrvCudaDevCapabilities(int major, int minor, int ordinal)
{
    return __cutHasCapability(__cutDrvAttribute(CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR, ordinal),
                              __cutDrvAttribute(CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR, ordinal), major, minor);
}

static __inline bool cutilDrvCudaCapabilities(int major, int minor)
{
    return cutilDrvCudaDevCapabilities(major, minor, 0);
}

#endif
