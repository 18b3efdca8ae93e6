// The permutation that starts a Fourier transform: each element moves to the place with its index's bits reversed.
#include "../benchmark.cuh"

__global__ void permute(float *out, const float *in, int bits)
{
    unsigned i = blockIdx.x * blockDim.x + threadIdx.x, reversed = 0;
    for (int bit = 0; bit < bits; bit++)
        reversed = reversed << 1 | (i >> bit & 1);
    out[reversed] = in[i];
}

void benchmark()
{
    const int bits = 20, n = 1 << bits;
    auto in = input<float>(n, -1, 1), out = output<float>(n);
    while (timing())
        LAUNCH(permute, n / 256, 256, 0, out, in, bits);
    expect(out, [&](int i) { return in[__builtin_bitreverse32(i) >> (32 - bits)]; });
}
