// A sparse matrix in compressed rows of uneven length times a vector, with one thread for each row.
#include "../benchmark.cuh"

__global__ void multiply(float *y, const int *starts, const int *columns, const float *values, const float *x, int n)
{
    int row = blockIdx.x * blockDim.x + threadIdx.x;
    if (row < n) {
        float sum = 0;
        for (int k = starts[row]; k < starts[row + 1]; k++)
            sum += values[k] * x[columns[k]];
        y[row] = sum;
    }
}

void benchmark()
{
    const int n = 250000;
    auto starts = zeros<int>(n + 1);
    for (int row = 0; row < n; row++)
        starts[row + 1] = starts[row] + (int)random_between(1, 32);
    auto columns = input<int>(starts[n], 0, n);
    auto values = input<float>(starts[n], -1, 1), x = input<float>(n, -1, 1), y = output<float>(n);
    while (timing())
        LAUNCH(multiply, blocks_for(n, 128), 128, 0, y, starts, columns, values, x, n);
    auto term = [&](int k) { return values[k] * x[columns[k]]; };
    auto reference = [&](int row) {
        return sum_of(starts[row + 1] - starts[row], [&](int k) { return term(starts[row] + k); });
    };
    expect(y, reference, 1e-5);
}
