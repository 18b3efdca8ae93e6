// A residual connection and a rectifier on half-precision storage, computed in floats.
#include "../benchmark.cuh"

#include <cuda_fp16.h>

__global__ void add_and_rectify(__half *out, const __half *x, const __half *residual, int n)
{
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n)
        out[i] = __float2half(fmaxf(__half2float(x[i]) + __half2float(residual[i]), 0.0f));
}

void benchmark()
{
    const int n = 1 << 22;
    auto x = input<__half>(n, -1, 1), residual = input<__half>(n, -1, 1), out = output<__half>(n);
    while (timing())
        LAUNCH(add_and_rectify, n / 256, 256, 0, out, x, residual, n);
    expect(out, [&](int i) { return fmaxf(__half2float(x[i]) + __half2float(residual[i]), 0.0f); }, 1e-3);
}
