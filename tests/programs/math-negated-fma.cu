// Negating a fused multiply-add that gives +0 gives -0.
#include <stdio.h>

template <class Real> __global__ void negate(Real *values)
{
    values[3] = -fma(values[0], values[1], values[2]);
    values[4 + threadIdx.x] = -fma(values[0] * (threadIdx.x + 1), values[1], values[2] * (threadIdx.x + 1));
}

template <class Real> int check()
{
    Real *values;
    cudaMallocManaged(&values, 36 * sizeof *values);
    values[0] = 2, values[1] = 3, values[2] = -6;
    negate<<<1, 32>>>(values);
    int wrong = cudaDeviceSynchronize() != cudaSuccess;
    for (int i = 3; i < 36; i++)
        wrong += values[i] != 0 || !signbit(values[i]);
    return wrong;
}

int main()
{
    int wrong = check<float>() + check<double>();
    printf("%d wrong\n", wrong);
    return wrong != 0;
}
