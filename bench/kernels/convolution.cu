// A one-dimensional filter with constant weights, through a shared tile with a halo.
#include "../benchmark.cuh"

constexpr int BLOCK = 256;
constexpr int RADIUS = 4;

__constant__ float weights[2 * RADIUS + 1] = {1, 2, 3, 4, 5, 4, 3, 2, 1};

__global__ void convolve(float *out, const float *in, int n)
{
    __shared__ float tile[BLOCK + 2 * RADIUS];
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    tile[threadIdx.x + RADIUS] = in[i];
    if (threadIdx.x < RADIUS) {
        tile[threadIdx.x] = i >= RADIUS ? in[i - RADIUS] : 0;
        tile[threadIdx.x + BLOCK + RADIUS] = i + BLOCK < n ? in[i + BLOCK] : 0;
    }
    __syncthreads();
    float sum = 0;
    for (int k = 0; k <= 2 * RADIUS; k++)
        sum += weights[k] * tile[threadIdx.x + k];
    out[i] = sum;
}

void benchmark()
{
    const int n = 1 << 22;
    auto in = input<float>(n, 0, 1), out = output<float>(n);
    while (timing())
        LAUNCH(convolve, n / BLOCK, BLOCK, 0, out, in, n);
    auto term = [&](int i, int j) { return j >= 0 && j < n ? (RADIUS + 1.0 - abs(i - j)) * in[j] : 0; };
    expect(out, [&](int i) { return sum_of(2 * RADIUS + 1, [&](int k) { return term(i, i + k - RADIUS); }); }, 1e-5);
}
