// A loop that each thread leaves at another time.
#include "../benchmark.cuh"

__host__ __device__ int escape_time(int x, int y, int n, int limit)
{
    float cx = 3.0f * (float)x / (float)n - 2.0f, cy = 3.0f * (float)y / (float)n - 1.5f, zx = 0, zy = 0;
    int steps = 0;
    for (; steps < limit && zx * zx + zy * zy < 4.0f; steps++) {
        float next = zx * zx - zy * zy + cx;
        zy = 2.0f * zx * zy + cy;
        zx = next;
    }
    return steps;
}

__global__ void mandelbrot(int *out, int n, int limit)
{
    unsigned x = blockIdx.x * blockDim.x + threadIdx.x;
    unsigned y = blockIdx.y * blockDim.y + threadIdx.y;
    if (x < n && y < n)
        out[y * n + x] = escape_time(x, y, n, limit);
}

void benchmark()
{
    const int n = 1024, limit = 256;
    auto out = output<int>(n * n);
    while (timing())
        LAUNCH(mandelbrot, dim3(n / 16, n / 16), dim3(16, 16), 0, out, n, limit);
    expect(out, [&](int i) { return escape_time(i % n, i / n, n, limit); }, 0, 0.005);
}
