// A direct discrete Fourier transform: a sine and a cosine in the inner loop.
#include "../benchmark.cuh"

__global__ void transform(float2 *spectrum, const float *signal, int n)
{
    int k = blockIdx.x * blockDim.x + threadIdx.x;
    if (k >= n)
        return;
    float real = 0, imaginary = 0;
    for (int t = 0; t < n; t++) {
        float angle = -6.2831853f * (float)(k * t % n) / (float)n;
        real += signal[t] * cosf(angle);
        imaginary += signal[t] * sinf(angle);
    }
    spectrum[k].x = real;
    spectrum[k].y = imaginary;
}

void benchmark()
{
    const int n = 1500;
    auto signal = input<float>(n, -1, 1), spectrum = output<float>(2 * n);
    while (timing())
        LAUNCH(transform, blocks_for(n, 64), 64, 0, spectrum, signal, n);
    auto wave = [&](int k, int t, int part) { return cos(2 * M_PI * k * t / n + part * M_PI_2); };
    expect(spectrum, [&](int i) { return sum_of(n, [&](int t) { return signal[t] * wave(i / 2, t, i % 2); }); }, 1e-3);
}
