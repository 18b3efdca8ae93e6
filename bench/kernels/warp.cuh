// Reductions over a full warp, whose every lane gets the result.
#ifndef BENCH_WARP_CUH
#define BENCH_WARP_CUH

__device__ inline float warp_sum(float value)
{
    for (int offset = 16; offset > 0; offset /= 2)
        value += __shfl_xor_sync(0xffffffff, value, offset);
    return value;
}

__device__ inline float warp_max(float value)
{
    for (int offset = 16; offset > 0; offset /= 2)
        value = fmaxf(value, __shfl_xor_sync(0xffffffff, value, offset));
    return value;
}

#endif
