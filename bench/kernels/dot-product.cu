// A grid-stride loop, a tree in dynamic shared memory and a float atomic, with a block size known only at run time.
#include "../benchmark.cuh"

__global__ void dot_product(float *total, const float *x, const float *y, int n)
{
    extern __shared__ float partial[];
    float sum = 0;
    for (unsigned i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += gridDim.x * blockDim.x)
        sum += x[i] * y[i];
    partial[threadIdx.x] = sum;
    for (int active = blockDim.x / 2; active > 0; active /= 2) {
        __syncthreads();
        if (threadIdx.x < active)
            partial[threadIdx.x] += partial[threadIdx.x + active];
    }
    if (threadIdx.x == 0)
        atomicAdd(total, partial[0]);
}

void benchmark()
{
    const int n = 6000011, block = at_run_time(128);
    auto x = input<float>(n, 0, 1), y = input<float>(n, 0, 1), total = updated(zeros<float>(1));
    while (timing())
        LAUNCH(dot_product, 1024, block, block * sizeof(float), total, x, y, n);
    expect(total, [&](int) { return sum_of(n, [&](int i) { return x[i] * y[i]; }); }, 1e-5);
}
