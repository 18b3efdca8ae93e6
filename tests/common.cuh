// What the test programs share. Device memory is left for the end of the process to free.
#ifndef WARPCC_TESTS_COMMON_CUH
#define WARPCC_TESTS_COMMON_CUH

#include <cstdio>
#include <vector>

// Prints a runtime call and its result.
#define TRY(call) printf("%s -> %s\n", #call, cudaGetErrorName(call))

// These hide an argument or a block's shape from the compiler, which would otherwise build the kernel for that value.
template <class T> T unknown(T value)
{
    volatile T hidden = value;
    return hidden;
}

inline dim3 unknown(dim3 shape) { return dim3(unknown(shape.x), unknown(shape.y), unknown(shape.z)); }

template <class T> T *zeros(size_t n)
{
    T *p = nullptr;
    cudaMalloc(&p, n * sizeof(T));
    cudaMemset(p, 0, n * sizeof(T));
    return p;
}

// Well-mixed bits, the same on every machine.
__host__ __device__ inline unsigned scramble(unsigned x)
{
    x = (x + 0x9e3779b9u) * 0x85ebca6bu;
    x = (x ^ (x >> 15)) * 0xc2b2ae35u;
    return x ^ (x >> 13);
}

// A device array of whole numbers below `limit`. Small ones keep floating-point sums exact in any order.
template <class T> T *noise(size_t n, unsigned limit)
{
    std::vector<T> v(n);
    for (size_t i = 0; i < n; i++)
        v[i] = (T)(scramble(i + limit) % limit);
    T *p = zeros<T>(n);
    cudaMemcpy(p, v.data(), n * sizeof(T), cudaMemcpyHostToDevice);
    return p;
}

// Prints the first values, the last value and a hash of a device array of integers.
template <class T> void show(const char *name, const T *d, size_t n)
{
    std::vector<T> v(n);
    cudaError_t e = cudaMemcpy(v.data(), d, n * sizeof(T), cudaMemcpyDeviceToHost);
    unsigned long long h = 0;
    for (T x : v)
        h = (h ^ (h >> 29)) * 1099511628211ull + (unsigned long long)x;
    printf("%s:", name);
    for (size_t i = 0; i < n && i < 8; i++)
        printf(" %lld", (long long)v[i]);
    if (n > 8)
        printf(" ... %lld hash %016llx", (long long)v[n - 1], h);
    printf("%s\n", e ? " (error)" : "");
}

#endif
