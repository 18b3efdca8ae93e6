/* curand_mtgp32_kernel.h: drawing from MTGP32. All the threads of a block, at most 256, share a state and draw
 * together.
 */
#ifndef CURAND_MTGP32_KERNEL_H
#define CURAND_MTGP32_KERNEL_H

#include "curand_mtgp32.h"

#ifdef __CUDA__

/* The `__index`th of `__count` numbers. As a float, it is from 1 up to 2. */
__WARPCC_DEVICE unsigned __warpcc_mtgp_draw(curandStateMtgp32 *__state, unsigned __index, unsigned __count,
                                            bool __as_float)
{
    const mtgp32_params_fast_t *__set = &__state->k->__sets[__state->pIdx];
    unsigned *__ring = __state->s, __first = __state->offset + __index, __middle = __first + __set->pos;
    unsigned __word =
        __warpcc_mtgp_word(__set, __ring[__first & MTGP32_STATE_MASK], __ring[(__first + 1) & MTGP32_STATE_MASK],
                           __ring[__middle & MTGP32_STATE_MASK]);
    unsigned __tempering = __warpcc_mtgp_tempering(__as_float ? __set->flt_tmp_tbl : __set->tmp_tbl,
                                                   __ring[(__middle - 1) & MTGP32_STATE_MASK]);
    __ring[(__first + MTGPDC_N) & MTGP32_STATE_MASK] = __word;
    __syncthreads();
    if (__index == 0)
        __state->offset = (__first + __count) & MTGP32_STATE_MASK;
    __syncthreads();
    return (__as_float ? __word >> 9 : __word) ^ __tempering;
}

__WARPCC_DEVICE unsigned __warpcc_mtgp_draw_as_block(curandStateMtgp32 *__state, bool __as_float)
{
    return __warpcc_mtgp_draw(__state, (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x,
                              blockDim.x * blockDim.y * blockDim.z, __as_float);
}

__WARPCC_DEVICE unsigned curand(curandStateMtgp32 *__state) { return __warpcc_mtgp_draw_as_block(__state, false); }

__WARPCC_DEVICE float curand_mtgp32_single(curandStateMtgp32 *__state)
{
    return __uint_as_float(__warpcc_mtgp_draw_as_block(__state, true));
}

__WARPCC_DEVICE unsigned curand_mtgp32_specific(curandStateMtgp32 *__state, unsigned char __index,
                                                unsigned char __count)
{
    return __warpcc_mtgp_draw(__state, __index, __count, false);
}

__WARPCC_DEVICE float curand_mtgp32_single_specific(curandStateMtgp32 *__state, unsigned char __index,
                                                    unsigned char __count)
{
    return __uint_as_float(__warpcc_mtgp_draw(__state, __index, __count, true));
}

#endif

#endif
