// These benchmarks are built twice: by warpcc, and by the host compiler for Thrust's own OpenMP back end.
#ifndef BENCH_THRUST_CUH
#define BENCH_THRUST_CUH

#include "../benchmark.cuh"

#include <thrust/device_ptr.h>

constexpr int n = 1 << 22, few = 250000;

template <class T> thrust::device_ptr<T> first(Array<T> array)
{
    return thrust::device_ptr<T>(static_cast<T *>(array));
}

#endif
