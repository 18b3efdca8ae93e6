// One block for each row: shuffles, a shared total, and a second pass that scales.
#include "../benchmark.cuh"
#include "warp.cuh"

__global__ void normalise(float *out, const float *in, const float *gain, int columns)
{
    __shared__ float of_warp[32];
    const float *row = in + blockIdx.x * columns;
    float squares = 0;
    for (int j = threadIdx.x; j < columns; j += blockDim.x)
        squares += row[j] * row[j];
    squares = warp_sum(squares);
    int lane = threadIdx.x % 32;
    if (lane == 0)
        of_warp[threadIdx.x / 32] = squares;
    __syncthreads();
    squares = warp_sum(lane < blockDim.x / 32 ? of_warp[lane] : 0.0f);
    float scale = rsqrtf(squares / (float)columns + 1e-5f);
    for (int j = threadIdx.x; j < columns; j += blockDim.x)
        out[blockIdx.x * columns + j] = row[j] * scale * gain[j];
}

void benchmark()
{
    const int rows = 2048, columns = 1600;
    auto in = input<float>(rows * columns, -2, 2), gain = input<float>(columns, 0.5, 1.5);
    auto out = output<float>(rows * columns);
    while (timing())
        LAUNCH(normalise, rows, at_run_time(256), 0, out, in, gain, columns);
    double mean = 0;
    auto reference = [&](int i) {
        if (i % columns == 0)
            mean = sum_of(columns, [&](int j) { return in[i + j] * in[i + j]; }) / columns;
        return in[i] * gain[i % columns] / sqrt(mean + 1e-5);
    };
    expect(out, reference, 1e-5);
}
