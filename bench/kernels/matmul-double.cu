// C += A B in doubles, accumulated in memory, of an odd size and with a block shape known only at run time.
#include "../benchmark.cuh"

__global__ void multiply_add(double *c, const double *a, const double *b, int n)
{
    int j = blockIdx.x * blockDim.x + threadIdx.x;
    int i = blockIdx.y * blockDim.y + threadIdx.y;
    if (i < n && j < n)
        for (int k = 0; k < n; k++)
            c[i * n + j] += a[i * n + k] * b[k * n + j];
}

void benchmark()
{
    const int n = 333, width = at_run_time(32), height = at_run_time(8);
    auto a = input<double>(n * n, -1, 1), b = input<double>(n * n, -1, 1), c = updated(zeros<double>(n * n));
    while (timing())
        LAUNCH(multiply_add, dim3(blocks_for(n, width), blocks_for(n, height)), dim3(width, height), 0, c, a, b, n);
    expect_product(c, a, b, n);
}
