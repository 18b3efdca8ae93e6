/* cuda_pipeline_primitives.h: asynchronous copies to shared memory. Here a copy is done when its call returns, so there
 * is never anything to wait for. */
#ifndef WARPCC_CUDA_PIPELINE_PRIMITIVES_H
#define WARPCC_CUDA_PIPELINE_PRIMITIVES_H

#include "cuda_awbarrier_primitives.h"

#ifdef __CUDACC__

/* The last `__zeros` bytes are cleared instead of copied. */
__WARPCC_DEVICE void __pipeline_memcpy_async(void *__to, const void *__from, size_t __size, size_t __zeros = 0)
{
    __builtin_memcpy(__to, __from, __size - __zeros);
    __builtin_memset((char *)__to + __size - __zeros, 0, __zeros);
}

__WARPCC_DEVICE void __pipeline_commit() {}
__WARPCC_DEVICE void __pipeline_wait_prior(size_t) {}
__WARPCC_DEVICE void __pipeline_arrive_on(__mbarrier_t *) {}

#endif

#endif
