// What the checker's tests are written with.
#ifndef TESTS_CASES_CUH
#define TESTS_CASES_CUH

#include <cstdio>
#include <cstdlib>

// Device memory that is freed at the end of its scope.
template <class T> struct Buffer {
    T *data = nullptr;

    explicit Buffer(size_t count, bool is_cleared = true)
    {
        cudaMalloc(&data, count * sizeof(T));
        if (is_cleared)
            cudaMemset(data, 0, count * sizeof(T));
    }
    Buffer(const Buffer &) = delete;
    ~Buffer() { cudaFree(data); }
    operator T *() const { return data; }
};

using Ints = Buffer<int>;

// For a launch that must have been stopped.
inline void recover_from(cudaError_t error)
{
    if (cudaDeviceSynchronize() != error)
        exit(2);
    cudaDeviceReset();
}

inline int done()
{
    puts(cudaDeviceSynchronize() == cudaSuccess ? "done" : "a launch failed");
    return 0;
}

#endif
