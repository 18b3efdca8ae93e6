// A box blur of an 8-bit image, clamped at its edges, with a radius and a block shape known only at run time.
#include "../benchmark.cuh"

__host__ __device__ int clamped(int i, int n) { return i < 0 ? 0 : i >= n ? n - 1 : i; }

__global__ void blur(unsigned char *out, const unsigned char *in, int width, int height, int radius)
{
    int x = blockIdx.x * blockDim.x + threadIdx.x;
    int y = blockIdx.y * blockDim.y + threadIdx.y;
    if (x >= width || y >= height)
        return;
    int sum = 0;
    for (int dy = -radius; dy <= radius; dy++)
        for (int dx = -radius; dx <= radius; dx++)
            sum += in[clamped(y + dy, height) * width + clamped(x + dx, width)];
    out[y * width + x] = sum / ((2 * radius + 1) * (2 * radius + 1));
}

void benchmark()
{
    const int width = 1279, height = 719, side = at_run_time(16);
    auto in = input<unsigned char>(width * height, 0, 256), out = output<unsigned char>(width * height);
    const dim3 grid(blocks_for(width, side), blocks_for(height, side));
    while (timing())
        LAUNCH(blur, grid, dim3(side, side), 0, out, in, width, height, 2);
    expect(out, [&](int i) {
        auto pixel = [&](int k) {
            return in[clamped(i / width + k / 5 - 2, height) * width + clamped(i % width + k % 5 - 2, width)];
        };
        return floor(sum_of(25, pixel) / 25);
    });
}
