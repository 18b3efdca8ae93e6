/* copy.h: copies of boxes, and fills. `stream` points to the stream of an asynchronous call, and is NULL otherwise. */
#ifndef WARPCC_CUDA_COPY_H
#define WARPCC_CUDA_COPY_H

#include "libs/cuda/call.h"

Status copy_2d(const CUDA_MEMCPY2D *copy, const CUstream *stream);
Status copy_3d(const CUDA_MEMCPY3D *copy, const CUstream *stream);
Status copy_3d_between(const CUDA_MEMCPY3D_PEER *copy, const CUstream *stream);
/* `width` counts elements. */
Status copy_fill(CUdeviceptr to, size_t pitch, uint32_t value, size_t element_bytes, size_t width, size_t height,
                 const CUstream *stream);

Status copy_translate(struct cudaMemcpy3DParms *translated, const CUDA_MEMCPY3D *copy);

/* `call` sees the result as `copy`. */
#define AS_COPY(parameters, call)                                                                                      \
    ({                                                                                                                 \
        struct cudaMemcpy3DParms copy;                                                                                 \
        OR(copy_translate(&copy, parameters), call);                                                                   \
    })

#endif
