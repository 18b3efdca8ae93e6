// One five-point step of heat diffusion; the border keeps its values.
#include "../benchmark.cuh"

__global__ void diffuse(float *out, const float *in, int width, int height)
{
    unsigned x = blockIdx.x * blockDim.x + threadIdx.x;
    unsigned y = blockIdx.y * blockDim.y + threadIdx.y;
    unsigned i = y * width + x;
    if (x > 0 && x < width - 1 && y > 0 && y < height - 1)
        out[i] = 0.2f * (in[i] + in[i - 1] + in[i + 1] + in[i - width] + in[i + width]);
    else if (x < width && y < height)
        out[i] = in[i];
}

void benchmark()
{
    const int n = 2048;
    auto in = input<float>(n * n, 0, 1), out = output<float>(n * n);
    while (timing())
        LAUNCH(diffuse, dim3(n / 16, n / 16), dim3(16, 16), 0, out, in, n, n);
    auto reference = [&](int i) {
        bool inside = i % n > 0 && i % n < n - 1 && i / n > 0 && i / n < n - 1;
        return inside ? 0.2 * (in[i] + in[i - 1] + in[i + 1] + in[i - n] + in[i + n]) : in[i];
    };
    expect(out, reference, 1e-6);
}
