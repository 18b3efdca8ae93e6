/* cutil_inline_runtime.h: the part of cutil_inline.h for the runtime API and the libraries. */
#ifndef _CUTIL_INLINE_FUNCTIONS_RUNTIME_H_
#define _CUTIL_INLINE_FUNCTIONS_RUNTIME_H_

#include <cufft.h>
#include <cutil.h>

#include <string.h>

#ifndef MIN
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#endif
#ifndef MAX
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#endif

#define cutilSafeCall(...) __cutCheckRuntime((__VA_ARGS__), #__VA_ARGS__, __FILE__, __LINE__)
#define cutilSafeCallNoSync cutilSafeCall
#define cutilSafeThreadSync() cutilSafeCall(cudaDeviceSynchronize())
#define cutilCheckMsg(message) __cutCheckRuntime(cudaGetLastError(), message, __FILE__, __LINE__)
#define cutilCheckMsgAndSync(message) __cutCheckLaunch(message, __FILE__, __LINE__)
#define cutilCudaCheckCtxLost __cutCheckLaunch
#define cutilCheckError(...) __cutRequire((__VA_ARGS__), #__VA_ARGS__, "failed", __FILE__, __LINE__)
#define cutilSafeMalloc(...) __cutRequire((__VA_ARGS__) != NULL, #__VA_ARGS__, "out of memory", __FILE__, __LINE__)
#define cutilCondition(...) __cutRequire((__VA_ARGS__), #__VA_ARGS__, "does not hold", __FILE__, __LINE__)
#define cufftSafeCall(...) __cutCheckStatus((__VA_ARGS__), #__VA_ARGS__, __FILE__, __LINE__)
#define curandSafeCall cufftSafeCall
#define cutilExit(argc, argv) (__cutPrompt(argc, (const char **)(argv)), exit(EXIT_SUCCESS))
#define cutilBankChecker CUT_BANK_CHECKER

static __inline cudaError_t cutilDeviceSynchronize(void) { return cudaDeviceSynchronize(); }

static __inline cudaError_t cutilDeviceReset(void) { return cudaDeviceReset(); }

static __inline int __cutAttribute(enum cudaDeviceAttr attribute, int device)
{
    int value = 0;
    cutilSafeCall(cudaDeviceGetAttribute(&value, attribute, device));
    return value;
}

static __inline int cutGetMaxGflopsDeviceId(void)
{
    int count = 0, best = 0;
    double best_rate = 0;
    cutilSafeCall(cudaGetDeviceCount(&count));
    for (int device = 0; device < count; device++) {
        double rate = (double)__cutAttribute(cudaDevAttrMultiProcessorCount, device) *
                      __cutAttribute(cudaDevAttrClockRate, device);
        if (rate > best_rate) {
            best = device;
            best_rate = rate;
        }
    }
    return best;
}

static __inline int cutGetMaxGflopsGraphicsDeviceId(void) { return cutGetMaxGflopsDeviceId(); }

/* Selects the device that -device=N names, or else the first. */
static __inline int cutilDeviceInit(int argc, char **argv) { return __cutInitDevice(argc, (const char **)argv); }

/* Selects the device that -device=N names, or else the fastest. */
static __inline int cutilChooseCudaDevice(int argc, char **argv)
{
    if (cutCheckCmdLineFlag(argc, (const char **)argv, "device"))
        return cutilDeviceInit(argc, argv);
    int device = cutGetMaxGflopsDeviceId();
    cutilSafeCall(cudaSetDevice(device));
    return device;
}

/* Whether the current device has at least this compute capability. SDK 4 added the program's arguments. */
static __inline bool cutilCudaCapabilities(int major, int minor, int argc CUTIL_DEFAULT(0),
                                           char **argv CUTIL_DEFAULT(NULL))
{
    (void)argc, (void)argv;
    int device = 0;
    cutilSafeCall(cudaGetDevice(&device));
    return __cutHasCapability(__cutAttribute(cudaDevAttrComputeCapabilityMajor, device),
                              __cutAttribute(cudaDevAttrComputeCapabilityMinor, device), major, minor);
}

#endif
