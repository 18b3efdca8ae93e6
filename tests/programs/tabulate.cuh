// Evaluates a list of expressions on many operands, and prints a hash of each one's results.
#ifndef WARPCC_TESTS_TABULATE_CUH
#define WARPCC_TESTS_TABULATE_CUH

#include <cstring>

#include "../common.cuh"

typedef unsigned long long Result;

template <class T> __host__ __device__ Result bits(T value)
{
    Result result = 0;
    memcpy(&result, &value, sizeof value);
    return result;
}

__host__ __device__ inline unsigned mix(unsigned x)
{
    x = (x ^ x >> 15) * 0x2c1b3c6dU + 0x9e3779b9U;
    x = (x ^ x >> 12) * 0x297a2d39U;
    return x ^ x >> 15;
}

// In a kernel with a parameter `out`.
#define STORE(...)                                                                                                     \
    out[blockIdx.x * blockDim.x + threadIdx.x] = bits(__VA_ARGS__);                                                    \
    out += gridDim.x * blockDim.x;
#define NAME(...) #__VA_ARGS__,

inline void tabulate(void (*kernel)(Result *), int blocks, int threads, const std::vector<const char *> &names)
{
    size_t count = blocks * threads;
    Result *out = zeros<Result>(count * names.size());
    kernel<<<blocks, threads>>>(out);
    for (size_t row = 0; row < names.size(); row++)
        show(names[row], out + row * count, count);
}

#endif
