// One warp for each row: a maximum, a sum of exponentials, and a division.
#include "../benchmark.cuh"
#include "warp.cuh"

__global__ void softmax(float *out, const float *in, int columns)
{
    unsigned row = (blockIdx.x * blockDim.x + threadIdx.x) / 32, lane = threadIdx.x % 32;
    in += row * columns;
    out += row * columns;
    float greatest = -INFINITY, sum = 0;
    for (int j = lane; j < columns; j += 32)
        greatest = fmaxf(greatest, in[j]);
    greatest = warp_max(greatest);
    for (int j = lane; j < columns; j += 32)
        sum += expf(in[j] - greatest);
    sum = warp_sum(sum);
    for (int j = lane; j < columns; j += 32)
        out[j] = expf(in[j] - greatest) / sum;
}

void benchmark()
{
    const int rows = 4096, columns = 1000;
    auto in = input<float>(rows * columns, -5, 5), out = output<float>(rows * columns);
    while (timing())
        LAUNCH(softmax, rows / 4, 128, 0, out, in, columns);
    double sum = 0;
    auto reference = [&](int i) {
        if (i % columns == 0)
            sum = sum_of(columns, [&](int j) { return expf(in[i + j]); });
        return expf(in[i]) / sum;
    };
    expect(out, reference, 1e-7);
}
