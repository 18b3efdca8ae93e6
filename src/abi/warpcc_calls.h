/* warpcc_calls.h: the runtime API as kernels call it. The device library defines each of CUDA's names, and passes the
 * call on to the runtime's function of that name with `__warpcc_` in place of `cuda`. */
#ifndef WARPCC_CALLS_H
#define WARPCC_CALLS_H

#include "abi/warpcc_abi.h"

/* Handles are plain pointers here, and enumerations are ints. Each row: name, parameters, arguments. */
#define WARPCC_KERNEL_CALLS(CALL)                                                                                      \
    CALL(RuntimeGetVersion, (int *version), (version))                                                                 \
    CALL(GetDeviceCount, (int *count), (count))                                                                        \
    CALL(GetDevice, (int *device), (device))                                                                           \
    CALL(DeviceGetAttribute, (int *value, int attribute, int device), (value, attribute, device))                      \
    CALL(DeviceGetLimit, (size_t *value, int limit), (value, limit))                                                   \
    CALL(DeviceGetCacheConfig, (int *config), (config))                                                                \
    CALL(FuncGetAttributes, (void *attributes, const WarpccKernel *kernel), (attributes, kernel))                      \
    CALL(OccupancyMaxActiveBlocksPerMultiprocessor,                                                                    \
         (int *blocks, const WarpccKernel *kernel, int threads, size_t shared_bytes),                                  \
         (blocks, kernel, threads, shared_bytes))                                                                      \
    CALL(StreamCreateWithFlags, (void **stream, unsigned flags), (stream, flags))                                      \
    CALL(StreamDestroy, (void *stream), (stream))                                                                      \
    CALL(StreamWaitEvent, (void *stream, void *event, unsigned flags), (stream, event, flags))                         \
    CALL(EventCreateWithFlags, (void **event, unsigned flags), (event, flags))                                         \
    CALL(EventRecordWithFlags, (void *event, void *stream, unsigned flags), (event, stream, flags))                    \
    CALL(EventDestroy, (void *event), (event))                                                                         \
    CALL(Memcpy2DAsync,                                                                                                \
         (void *to, size_t to_pitch, const void *from, size_t from_pitch, size_t width, size_t height, int kind,       \
          void *stream),                                                                                               \
         (to, to_pitch, from, from_pitch, width, height, kind, stream))                                                \
    CALL(Memcpy3DAsync, (const void *copy, void *stream), (copy, stream))

#define WARPCC_DECLARE_CALL(name, parameters, arguments) int __warpcc_##name parameters;
WARPCC_KERNEL_CALLS(WARPCC_DECLARE_CALL)

/* These differ from CUDA's, as a struct cannot be passed by value from device code to the runtime. */

typedef struct {
    void *start;
    size_t pitch, width, height;
} WarpccPitched;

typedef struct {
    size_t width, height, depth;
} WarpccExtent;

int __warpcc_fill(const WarpccPitched *to, int value, const WarpccExtent *extent, void *stream);
/* Aligned to WARPCC_PARAMS_ALIGNMENT, or NULL. __warpcc_launch_child frees it. */
void *__warpcc_parameter_buffer(size_t size);
int __warpcc_launch_child(const WarpccKernel *kernel, void *parameters, const WarpccDim *grid, const WarpccDim *block,
                          uint32_t shared_bytes, void *stream);
/* Waits for all that the calling grid has launched so far, tail launches aside. */
int __warpcc_await_children(void);

void __warpcc_set_condition(uint64_t handle, uint32_t value);

/* The last error of a thread of the calling block. */
int *__warpcc_last_error(uint32_t rank);
const char *__warpcc_error_name(int error);
const char *__warpcc_error_text(int error);

#endif
