/* call.h: what the files of the driver API share.
 *
 * The library is a client of the runtime, and has no streams, memory or kernels of its own. Both APIs number their
 * errors alike and lay out most records alike, so most calls are one call of the runtime's. */
#ifndef WARPCC_CUDA_CALL_H
#define WARPCC_CUDA_CALL_H

#include "abi/warpcc_driver_api.h"

#include <cuda.h>
#include <cuda_runtime_api.h>

/* A CUresult or a cudaError_t. */
typedef int Status;

#define CHECK(call)                                                                                                    \
    do {                                                                                                               \
        Status status_ = (Status)(call);                                                                               \
        if (status_)                                                                                                   \
            return status_;                                                                                            \
    } while (0)

#define REQUIRE(condition, status) CHECK((condition) ? CUDA_SUCCESS : (status))
#define REQUIRE_VALID(condition) REQUIRE(condition, CUDA_ERROR_INVALID_VALUE)

/* These are expressions, for the rows of driver_api.def. */
#define VALID(condition) ((condition) ? CUDA_SUCCESS : CUDA_ERROR_INVALID_VALUE)
#define OR(first, then) ((Status)(first) ?: (Status)(then))
#define ANSWER(place, value) ((place) ? (*(place) = (value), CUDA_SUCCESS) : CUDA_ERROR_INVALID_VALUE)
/* The runtime has a type of its own with the same values, or the same layout. */
#define ENUM(value) ((unsigned)(value))
#define SAME(pointer) ((void *)(pointer))

static inline char *at(CUdeviceptr address) { return (char *)(uintptr_t)address; }

typedef enum {
    NOTHING,
    INIT,    /* cuInit, or any call of the runtime's */
    CHOICE,  /* the same, for a call that changes the thread's context; after any other it is put back */
    CONTEXT, /* a current context */
} Needs;

/* A stream that was created knows its context. */
#define FOR(stream) ((uintptr_t)(stream) > (uintptr_t)CU_STREAM_PER_THREAD ? INIT : CONTEXT)

#endif
