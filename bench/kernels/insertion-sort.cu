// Each thread sorts a short row where it lies, so every step depends on the data.
#include "../benchmark.cuh"

__global__ void sort_rows(int *values, int rows, int length)
{
    int row = blockIdx.x * blockDim.x + threadIdx.x;
    if (row >= rows)
        return;
    for (int i = 1; i < length; i++) {
        int value = values[row * length + i], at = i;
        for (; at > 0 && values[row * length + at - 1] > value; at--)
            values[row * length + at] = values[row * length + at - 1];
        values[row * length + at] = value;
    }
}

void benchmark()
{
    const int rows = 20000, length = 24;
    auto values = updated(input<int>(rows * length, 0, 1000));
    auto sorted = zeros<int>(values.size());
    memcpy(&sorted[0], &values[0], values.size() * sizeof(int));
    for (int row = 0; row < rows; row++)
        qsort(&sorted[row * length], length, sizeof(int),
              [](const void *a, const void *b) { return *(const int *)a - *(const int *)b; });
    while (timing())
        LAUNCH(sort_rows, blocks_for(rows, 128), 128, 0, values, rows, length);
    expect(values, [&](int i) { return sorted[i]; });
}
