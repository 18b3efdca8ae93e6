// Warp functions without _sync still work, and a program may define what its CUDA version lacked.
// dialect: its own rsqrtf
#include <device_functions.h>
#include <sm_11_atomic_functions.h>

#include <cassert>

__device__ int own_calls;

__device__ double atomicAdd(double *address, double value)
{
    atomicAdd(&own_calls, 1);
    unsigned long long *bits = (unsigned long long *)address, seen = *bits, expected;
    do
        seen = atomicCAS(bits, expected = seen, __double_as_longlong(__longlong_as_double(seen) + value));
    while (seen != expected);
    return __longlong_as_double(seen);
}

__device__ inline double __shfl_xor(double value, int flip, int width = 32)
{
    atomicAdd(&own_calls, 1);
    return __hiloint2double(__shfl_xor(__double2hiint(value), flip, width),
                            __shfl_xor(__double2loint(value), flip, width));
}

inline float rsqrtf(float) { return -1; }

__device__ double total;

__global__ void work()
{
    int lane = threadIdx.x;
    assert(__shfl(lane, 5) == 5 && __shfl_up(lane * 1.f, 1, 8) == (lane % 8 ? lane - 1 : lane));
    assert(__shfl_down(lane + (1LL << 40), 30) == (lane < 2 ? lane + 30 : lane) + (1LL << 40));
    assert(__shfl_xor(lane * 0.1, 1) == (lane ^ 1) * 0.1);
    assert(__ballot(lane % 2) == 0xaaaaaaaa && __any(lane == 7) && !__all(lane));
    if (lane < 4)
        assert(__ballot(1) == 0xf);
    atomicAdd(&total, saturate(int_as_float(float_as_int(2.f))) * rsqrtf(0.25f) * mul24(lane, 1));
}

__global__ void check() { assert(total == 992 && own_calls == 64); }

int main()
{
    work<<<1, 32>>>();
    check<<<1, 1>>>();
    return cudaDeviceSynchronize() != cudaSuccess || rsqrtf(4) != -1;
}
