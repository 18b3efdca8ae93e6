// So little work, of an odd size, that waking the workers counts.
#include "../benchmark.cuh"

__global__ void scale(double *out, const double *in, double factor, int n)
{
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n)
        out[i] = factor * in[i];
}

void benchmark()
{
    const int n = 50021;
    auto in = input<double>(n, -1, 1), out = output<double>(n);
    while (timing())
        LAUNCH(scale, blocks_for(n, 128), 128, 0, out, in, 0.3, n);
    expect(out, [&](int i) { return 0.3 * in[i]; });
}
