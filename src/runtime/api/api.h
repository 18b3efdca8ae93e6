/* api.h: what every entry point shares. A call validates first, and its failure becomes the thread's last error. */
#ifndef WARPCC_RUNTIME_API_H
#define WARPCC_RUNTIME_API_H

#include "runtime/schedule/scheduler.h"
#include "runtime/state/device.h"

#include <cuda_runtime_api.h>

/* Keeps `error` for cudaGetLastError if it is one, and returns it. A kernel's errors are kept elsewhere. */
cudaError_t api_result(cudaError_t error);

#define CHECK(call)                                                                                                    \
    do {                                                                                                               \
        cudaError_t error_ = (call);                                                                                   \
        if (error_ != cudaSuccess) {                                                                                   \
            api_result(error_);                                                                                        \
            return error_;                                                                                             \
        }                                                                                                              \
    } while (0)

#define REQUIRE(condition, error)                                                                                      \
    do {                                                                                                               \
        if (!(condition)) {                                                                                            \
            api_result(error);                                                                                         \
            return error;                                                                                              \
        }                                                                                                              \
    } while (0)

#define REQUIRE_VALID(condition) REQUIRE(condition, cudaErrorInvalidValue)

static inline cudaError_t api_answer(int *place, int value)
{
    REQUIRE_VALID(place);
    *place = value;
    return cudaSuccess;
}

/* The error that most calls give in place of doing anything: a device's sticky one or, inside a host function, where a
 * wait would never end, a refusal. */
static inline cudaError_t api_obstacle_on(const Device *device)
{
    return scheduler_stands_aside() ? cudaErrorNotPermitted : device->known_failure;
}

static inline cudaError_t api_obstacle(void) { return api_obstacle_on(device_current()); }

/* Ends a call that has seen work finish: writes what kernels printed, and returns the device's failure, if any. */
cudaError_t api_settle(Device *device);
cudaError_t api_synchronize(Device *device);

#endif
