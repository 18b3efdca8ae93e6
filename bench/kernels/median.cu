// A 3 by 3 median filter that sorts a local array by insertion.
#include "../benchmark.cuh"

__global__ void median(float *out, const float *in, int n)
{
    int x = blockIdx.x * blockDim.x + threadIdx.x;
    int y = blockIdx.y * blockDim.y + threadIdx.y;
    float window[9];
    for (int k = 0; k < 9; k++) {
        float value = in[(y + k / 3) * (n + 2) + x + k % 3];
        int place = k;
        for (; place > 0 && window[place - 1] > value; place--)
            window[place] = window[place - 1];
        window[place] = value;
    }
    out[y * n + x] = window[4];
}

void benchmark()
{
    const int n = 512;
    auto in = input<float>((n + 2) * (n + 2), 0, 1), out = output<float>(n * n);
    while (timing())
        LAUNCH(median, dim3(n / 32, n / 8), dim3(32, 8), 0, out, in, n);
    expect(out, [&](int i) {
        auto pixel = [&](int k) { return in[(i / n + k / 3) * (n + 2) + i % n + k % 3]; };
        float least = INFINITY;
        for (int k = 0; k < 9; k++)
            if (sum_of(9, [&](int j) { return pixel(j) <= pixel(k); }) >= 5)
                least = fminf(least, pixel(k));
        return least;
    });
}
