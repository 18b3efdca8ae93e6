// What the tests of cuBLAS share. Operands hold small whole numbers, so results are exact in any order of summing, and
// a hash of them can be compared with a GPU's.
#ifndef WARPCC_TESTS_CUBLAS_CUH
#define WARPCC_TESTS_CUBLAS_CUH

#include "common.cuh"

#include <cmath>
#include <cublas_v2.h>

template <class Type> constexpr cudaDataType tag = CUDA_R_32F;
template <> constexpr cudaDataType tag<double> = CUDA_R_64F;
template <> constexpr cudaDataType tag<half> = CUDA_R_16F;
template <> constexpr cudaDataType tag<nv_bfloat16> = CUDA_R_16BF;
template <> constexpr cudaDataType tag<int8_t> = CUDA_R_8I;
template <> constexpr cudaDataType tag<int> = CUDA_R_32I;

// An operand, as its real numbers.
template <class Real> struct Numbers {
    Real *device;
    std::vector<Real> first, host;

    Numbers(size_t count, unsigned seed) : device(zeros<Real>(count)), first(count), host(count)
    {
        for (size_t i = 0; i < count; i++)
            first[i] = (Real)(float)((int)(scramble(i * 4 + seed) % 7) - 3);
    }

    void upload(const std::vector<Real> &from, size_t count)
    {
        cudaMemcpy(device, from.data(), count * sizeof(Real), cudaMemcpyHostToDevice);
    }
    void reset(size_t count) { upload(first, count); }
    void fetch(size_t count) { cudaMemcpy(host.data(), device, count * sizeof(Real), cudaMemcpyDeviceToHost); }
};

struct Digest {
    unsigned long long hash = 0;
    int worst = 0;

    void add(double value) { hash = (hash ^ hash >> 29) * 1099511628211ull + (value == value ? llrint(value) : -77); }
    void note(cublasStatus_t status) { worst = status > worst ? status : worst; }

    // Rounds to multiples of 1 / scale.
    template <class Real> void add(Numbers<Real> &numbers, size_t count, double scale = 1)
    {
        numbers.fetch(count);
        for (size_t i = 0; i < count; i++)
            add((double)numbers.host[i] * scale);
    }

    void print(const char *name, const char *detail = "")
    {
        printf("%s%s: status %d, hash %016llx\n", name, detail, worst, hash);
        *this = Digest();
    }
};

#endif
