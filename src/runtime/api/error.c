/* error.c: each thread's last error, and the names of errors. */
#include "runtime/api/api.h"
#include "runtime/api/pool.h"
#include "runtime/engine/engine.h"

static const struct ErrorRow {
    cudaError_t error;
    const char *name, *text;
} error_rows[] = {
#define WARPCC_ERROR(name, number, text) {name, #name, text},
#include <warpcc/errors.def>
#undef WARPCC_ERROR
};

static _Thread_local cudaError_t last_error;

cudaError_t api_result(cudaError_t error)
{
    if (error != cudaSuccess && error != cudaErrorNotReady && !engine_is_caller())
        last_error = error;
    return error;
}

cudaError_t api_settle(Device *device)
{
    cudaError_t failure = device->failure;
    if (failure) {
        /* Other threads may still be leaving the kernel, and have more to say. */
        scheduler_wait((Goal){.device = device, .serial = SERIAL_NOW});
        device->known_failure = failure;
    }
    engine_flush_output();
    pool_collect();
    return api_result(failure);
}

cudaError_t api_synchronize(Device *device)
{
    CHECK(api_obstacle_on(device));
    scheduler_wait((Goal){.device = device, .serial = SERIAL_NOW});
    return api_settle(device);
}

cudaError_t cudaPeekAtLastError(void) { return last_error; }

cudaError_t cudaGetLastError(void)
{
    cudaError_t error = last_error;
    last_error = cudaSuccess;
    return error;
}

static const struct ErrorRow *row_of(cudaError_t error)
{
    static const struct ErrorRow unknown = {cudaErrorUnknown, "unrecognized error code", "unrecognized error code"};
    for (size_t i = 0; i < sizeof error_rows / sizeof *error_rows; i++)
        if (error_rows[i].error == error)
            return &error_rows[i];
    return &unknown;
}

const char *cudaGetErrorName(cudaError_t error) { return row_of(error)->name; }

const char *cudaGetErrorString(cudaError_t error) { return row_of(error)->text; }
