/* cutil.h: the utility library of the CUDA SDK up to 4.2, and its upper-case macros. See docs/cutil.md.
 *
 * A function that fails says why on stderr. What a function allocates is for cutFree, or free.
 * The cutil headers use only CUDA's public API, so they serve any toolkit. */
#ifndef _CUTIL_H_
#define _CUTIL_H_

#include <cuda_runtime.h>

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#ifdef _WIN32
#define CUTIL_API __stdcall
#else
#define CUTIL_API
#endif

#ifdef __cplusplus
#define CUTIL_DEFAULT(value) = value
extern "C" {
#else
#define CUTIL_DEFAULT(value)
#endif

typedef enum CUTBoolean { CUTFalse = 0, CUTTrue = 1 } CUTBoolean;

void CUTIL_API cutFree(void *memory);
/* Reports the place if `holds` is 0. */
CUTBoolean CUTIL_API cutCheckCondition(int holds, const char *file, int line);
/* Looks where SDK samples keep their data. `program` is argv[0], or NULL. Returns NULL if there is no such file. */
char *CUTIL_API cutFindFilePath(const char *name, const char *program);

/* Timers add up the milliseconds between each start and stop. The average is over the finished intervals. */

CUTBoolean CUTIL_API cutCreateTimer(unsigned *timer);
CUTBoolean CUTIL_API cutDeleteTimer(unsigned timer);
CUTBoolean CUTIL_API cutStartTimer(unsigned timer);
CUTBoolean CUTIL_API cutStopTimer(unsigned timer);
CUTBoolean CUTIL_API cutResetTimer(unsigned timer);
float CUTIL_API cutGetTimerValue(unsigned timer);
float CUTIL_API cutGetAverageTimerValue(unsigned timer);

/* Arguments are -name, --name or -name=value, and the last one counts. Failure leaves a number as it was. */

CUTBoolean CUTIL_API cutCheckCmdLineFlag(int argc, const char **argv, const char *name);
CUTBoolean CUTIL_API cutGetCmdLineArgumenti(int argc, const char **argv, const char *name, int *value);
CUTBoolean CUTIL_API cutGetCmdLineArgumentf(int argc, const char **argv, const char *name, float *value);
CUTBoolean CUTIL_API cutGetCmdLineArgumentstr(int argc, const char **argv, const char *name, char **value);
/* Splits the value at commas. `values` must have room for every piece. */
CUTBoolean CUTIL_API cutGetCmdLineArgumentListstr(int argc, const char **argv, const char *name, char **values,
                                                  unsigned *count);

/* Text files of values. If *data is NULL it is allocated; otherwise *count must already be the file's.
 * `epsilon` is only noted in the file, and `verbose` changes nothing. */

#define CUTIL_VERBOSE bool verbose CUTIL_DEFAULT(false)
CUTBoolean CUTIL_API cutReadFilef(const char *path, float **data, unsigned *count, CUTIL_VERBOSE);
CUTBoolean CUTIL_API cutReadFiled(const char *path, double **data, unsigned *count, CUTIL_VERBOSE);
CUTBoolean CUTIL_API cutReadFilei(const char *path, int **data, unsigned *count, CUTIL_VERBOSE);
CUTBoolean CUTIL_API cutReadFileui(const char *path, unsigned **data, unsigned *count, CUTIL_VERBOSE);
CUTBoolean CUTIL_API cutReadFileb(const char *path, char **data, unsigned *count, CUTIL_VERBOSE);
CUTBoolean CUTIL_API cutReadFileub(const char *path, unsigned char **data, unsigned *count, CUTIL_VERBOSE);
CUTBoolean CUTIL_API cutWriteFilef(const char *path, const float *data, unsigned count, float epsilon, CUTIL_VERBOSE);
CUTBoolean CUTIL_API cutWriteFiled(const char *path, const double *data, unsigned count, double epsilon, CUTIL_VERBOSE);
CUTBoolean CUTIL_API cutWriteFilei(const char *path, const int *data, unsigned count, CUTIL_VERBOSE);
CUTBoolean CUTIL_API cutWriteFileui(const char *path, const unsigned *data, unsigned count, CUTIL_VERBOSE);
CUTBoolean CUTIL_API cutWriteFileb(const char *path, const char *data, unsigned count, CUTIL_VERBOSE);
CUTBoolean CUTIL_API cutWriteFileub(const char *path, const unsigned char *data, unsigned count, CUTIL_VERBOSE);

/* Images. If *data is NULL it is allocated; otherwise *width and *height must already be the file's.
 * Floats go from 0 to 1. The 4ub forms have a fourth byte in each pixel, and that loader always allocates. */

CUTBoolean CUTIL_API cutLoadPGMub(const char *path, unsigned char **data, unsigned *width, unsigned *height);
CUTBoolean CUTIL_API cutLoadPGMs(const char *path, unsigned short **data, unsigned *width, unsigned *height);
CUTBoolean CUTIL_API cutLoadPGMi(const char *path, unsigned **data, unsigned *width, unsigned *height);
CUTBoolean CUTIL_API cutLoadPGMf(const char *path, float **data, unsigned *width, unsigned *height);
CUTBoolean CUTIL_API cutLoadPPMub(const char *path, unsigned char **data, unsigned *width, unsigned *height);
CUTBoolean CUTIL_API cutLoadPPM4ub(const char *path, unsigned char **data, unsigned *width, unsigned *height);
CUTBoolean CUTIL_API cutSavePGMub(const char *path, const unsigned char *data, unsigned width, unsigned height);
CUTBoolean CUTIL_API cutSavePGMs(const char *path, const unsigned short *data, unsigned width, unsigned height);
CUTBoolean CUTIL_API cutSavePGMi(const char *path, const unsigned *data, unsigned width, unsigned height);
CUTBoolean CUTIL_API cutSavePGMf(const char *path, const float *data, unsigned width, unsigned height);
CUTBoolean CUTIL_API cutSavePPMub(const char *path, const unsigned char *data, unsigned width, unsigned height);
CUTBoolean CUTIL_API cutSavePPM4ub(const char *path, const unsigned char *data, unsigned width, unsigned height);

/* Comparisons. Elements may differ by `epsilon`; those that differ more must be a smaller share than `threshold`. */

CUTBoolean CUTIL_API cutComparef(const float *reference, const float *data, unsigned count);
CUTBoolean CUTIL_API cutComparei(const int *reference, const int *data, unsigned count);
CUTBoolean CUTIL_API cutCompareub(const unsigned char *reference, const unsigned char *data, unsigned count);
CUTBoolean CUTIL_API cutComparefe(const float *reference, const float *data, unsigned count, float epsilon);
CUTBoolean CUTIL_API cutCompareube(const unsigned char *reference, const unsigned char *data, unsigned count,
                                   float epsilon);
CUTBoolean CUTIL_API cutComparefet(const float *reference, const float *data, unsigned count, float epsilon,
                                   float threshold);
CUTBoolean CUTIL_API cutCompareubt(const unsigned char *reference, const unsigned char *data, unsigned count,
                                   float epsilon, float threshold);
CUTBoolean CUTIL_API cutCompareuit(const unsigned *reference, const unsigned *data, unsigned count, float epsilon,
                                   float threshold);
/* The L2 norm of the error must be below `epsilon` times the reference's, which may not be near zero. */
CUTBoolean CUTIL_API cutCompareL2fe(const float *reference, const float *data, unsigned count, float epsilon);
CUTBoolean CUTIL_API cutComparePPM(const char *path, const char *reference_path, float epsilon, float threshold,
                                   CUTIL_VERBOSE);
#undef CUTIL_VERBOSE

/* The rest serves the macros. */

/* Asks for Enter unless the arguments have -noprompt. Only a terminal is waited for. */
void CUTIL_API __cutPrompt(int argc, const char **argv);

#ifdef __cplusplus
}
#endif

/* The checks are inline, since many programs use them and never link the library. */
static __inline void __cutRequire(bool holds, const char *what, const char *why, const char *file, int line)
{
    if (holds)
        return;
    fprintf(stderr, "%s:%d: error: %s: %s\n", file, line, what, why);
    exit(EXIT_FAILURE);
}

static __inline void __cutCheckRuntime(cudaError_t error, const char *what, const char *file, int line)
{
    if (error != cudaSuccess)
        __cutRequire(false, what, cudaGetErrorString(error), file, line);
}

/* For the driver API and the libraries, whose success is 0. */
static __inline void __cutCheckStatus(int status, const char *what, const char *file, int line)
{
    char why[32];
    if (status == 0)
        return;
    snprintf(why, sizeof why, "failed with status %d", status);
    __cutRequire(false, what, why, file, line);
}

static __inline void __cutCheckLaunch(const char *what, const char *file, int line)
{
    __cutCheckRuntime(cudaGetLastError(), what, file, line);
    __cutCheckRuntime(cudaDeviceSynchronize(), what, file, line);
}

/* The device that -device=N names, or else the first. */
static __inline int __cutNamedDevice(int argc, const char *const *argv)
{
    int device = 0;
    if (cutCheckCmdLineFlag(argc, (const char **)argv, "device") &&
        !cutGetCmdLineArgumenti(argc, (const char **)argv, "device", &device))
        exit(EXIT_FAILURE);
    return device < 0 ? 0 : device;
}

static __inline void __cutAnnounceDevice(int argc, const char *const *argv, int device, const char *name)
{
    if (!cutCheckCmdLineFlag(argc, (const char **)argv, "quiet"))
        fprintf(stderr, "Using device %d: %s\n", device, name);
}

static __inline bool __cutHasCapability(int major, int minor, int needed_major, int needed_minor)
{
    if (major > needed_major || (major == needed_major && minor >= needed_minor))
        return true;
    fprintf(stderr, "cutil: the device has compute capability %d.%d, and this program needs %d.%d\n", major, minor,
            needed_major, needed_minor);
    return false;
}

/* Early SDKs took no arguments. */
static __inline int __cutInitDevice(int argc CUTIL_DEFAULT(0), const char *const *argv CUTIL_DEFAULT(NULL))
{
    struct cudaDeviceProp properties;
    int device = __cutNamedDevice(argc, argv);
    __cutCheckRuntime(cudaSetDevice(device), "cannot use the device that -device names", __FILE__, __LINE__);
    __cutCheckRuntime(cudaGetDeviceProperties(&properties, device), "cudaGetDeviceProperties", __FILE__, __LINE__);
    __cutAnnounceDevice(argc, argv, device, properties.name);
    return device;
}

/* These are blocks, as programs leave out the semicolon after them. */
// clang-format off
#define CUDA_SAFE_CALL_NO_SYNC(...) { __cutCheckRuntime((__VA_ARGS__), #__VA_ARGS__, __FILE__, __LINE__); }
#define CUDA_SAFE_CALL CUDA_SAFE_CALL_NO_SYNC
#define CUDA_SAFE_THREAD_SYNC() CUDA_SAFE_CALL(cudaDeviceSynchronize())
#define CU_SAFE_CALL_NO_SYNC(...) { __cutCheckStatus((__VA_ARGS__), #__VA_ARGS__, __FILE__, __LINE__); }
#define CU_SAFE_CALL CU_SAFE_CALL_NO_SYNC
#define CU_SAFE_CTX_SYNC() CU_SAFE_CALL(cuCtxSynchronize())
#define CUFFT_SAFE_CALL CU_SAFE_CALL_NO_SYNC
#define CUT_SAFE_CALL(...) { __cutRequire((__VA_ARGS__), #__VA_ARGS__, "failed", __FILE__, __LINE__); }
#define CUT_SAFE_MALLOC(...) { __cutRequire((__VA_ARGS__) != NULL, #__VA_ARGS__, "out of memory", __FILE__, __LINE__); }
#define CUT_CONDITION(...) { __cutRequire((__VA_ARGS__), #__VA_ARGS__, "does not hold", __FILE__, __LINE__); }
#define CUT_CHECK_ERROR(message) { __cutCheckLaunch(message, __FILE__, __LINE__); }
#define CUDA_CHECK_CTX_LOST CUT_CHECK_ERROR
#define CU_CHECK_CTX_LOST(message) { __cutCheckStatus(cuCtxSynchronize(), message, __FILE__, __LINE__); }
#define CUT_DEVICE_SYNCHRONIZE() { cudaDeviceSynchronize(); }
#define CUT_DEVICE_RESET() { cudaDeviceReset(); }
#define CUT_EXIT(argc, argv) { __cutPrompt(argc, (const char **)(argv)); exit(EXIT_SUCCESS); }
#ifdef __cplusplus
#define CUT_DEVICE_INIT(...) { __cutInitDevice(__VA_ARGS__); }
#else
#define CUT_DEVICE_INIT(argc, argv) { __cutInitDevice(argc, (const char **)(argv)); }
#endif
#define CUT_DEVICE_INIT_DRV(device, argc, argv) { \
    CU_SAFE_CALL(cuInit(0)) \
    CU_SAFE_CALL(cuDeviceGet(&(device), __cutNamedDevice(argc, (const char **)(argv)))) \
}
// clang-format on

/* A CPU has no banks, so this is the access alone, as it was on a GPU. */
#define CUT_BANK_CHECKER(array, index) (array)[index]

#endif
