// A seven-point Laplacian in doubles, on an odd-sized cube, in blocks of 8 by 8 by 4.
#include "../benchmark.cuh"

__global__ void laplacian(double *out, const double *in, int n)
{
    int x = blockIdx.x * blockDim.x + threadIdx.x + 1;
    int y = blockIdx.y * blockDim.y + threadIdx.y + 1;
    int z = blockIdx.z * blockDim.z + threadIdx.z + 1;
    if (x >= n - 1 || y >= n - 1 || z >= n - 1)
        return;
    int i = (z * n + y) * n + x;
    out[i] = in[i - 1] + in[i + 1] + in[i - n] + in[i + n] + in[i - n * n] + in[i + n * n] - 6 * in[i];
}

void benchmark()
{
    const int n = 135;
    auto in = input<double>(n * n * n, 0, 1), out = zeros<double>(n * n * n);
    const dim3 grid(blocks_for(n - 2, 8), blocks_for(n - 2, 8), blocks_for(n - 2, 4));
    while (timing())
        LAUNCH(laplacian, grid, dim3(8, 8, 4), 0, out, in, n);
    auto reference = [&](int i) {
        const int steps[] = {1, n, n * n};
        double sum = 0;
        for (int step : steps) {
            if (i / step % n == 0 || i / step % n == n - 1)
                return 0.0;
            sum += in[i - step] - 2 * in[i] + in[i + step];
        }
        return sum;
    };
    expect(out, reference, 1e-12);
}
