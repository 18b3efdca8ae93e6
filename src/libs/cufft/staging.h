/* staging.h: copies between a program's array and a packed one, for what the transform cannot do on the program's own:
 * 16-bit numbers, callbacks, and in-place layouts whose rows lie across each other. */
#ifndef WARPCC_CUFFT_STAGING_H
#define WARPCC_CUFFT_STAGING_H

#include "libs/cufft/transform.h"

typedef enum { FORMAT_FLOAT, FORMAT_DOUBLE, FORMAT_HALF, FORMAT_BFLOAT } Format;

typedef struct {
    void *function, *context;
    uint32_t shared_bytes;
} Callback;

typedef struct {
    int rank;
    Array theirs, packed;
    Format format; /* of theirs; packed 16-bit numbers are floats */
    bool is_outward;
    Callback callback;
} Staging;

cudaError_t staging_submit(const Staging *staging, cudaStream_t stream);

#endif
