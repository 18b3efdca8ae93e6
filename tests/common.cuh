// What the test programs share. Device memory is left for the end of the process to free.
#ifndef WARPCC_TESTS_COMMON_CUH
#define WARPCC_TESTS_COMMON_CUH

#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <vector>

#ifndef _WIN32
#include <sys/mman.h>
#endif

// Prints a runtime call and its result.
#define TRY(call) printf("%s -> %s\n", #call, cudaGetErrorName(call))

#define EXPECT(condition) ((condition) ? (void)0 : (printf("%s:%d: %s\n", __FILE__, __LINE__, #condition), exit(1)))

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

// Zeros that the host can use too.
template <class T> T *managed(size_t n)
{
    void *p = nullptr;
    EXPECT(cudaMallocManaged(&p, n * sizeof(T)) == cudaSuccess);
    return (T *)memset(p, 0, n * sizeof(T));
}

#ifndef _WIN32
// Zeros for the host and the device, between pages that fault. They must fill whole pages.
template <class T> T *fenced(size_t bytes)
{
    const size_t fence = 65536;
    char *start = (char *)mmap(nullptr, bytes + 2 * fence, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    EXPECT(start != MAP_FAILED && mprotect(start + fence, bytes, PROT_READ | PROT_WRITE) == 0);
    EXPECT(cudaHostRegister(start + fence, bytes, cudaHostRegisterMapped) == cudaSuccess);
    return (T *)(start + fence);
}
#endif

template <class T> std::vector<T> download(const T *device, size_t n)
{
    std::vector<T> v(n);
    EXPECT(cudaMemcpy(v.data(), device, n * sizeof(T), cudaMemcpyDefault) == cudaSuccess);
    return v;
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
