// Steps of the Collatz sequence: 64-bit arithmetic in a loop whose length differs widely between neighbours.
#include "../benchmark.cuh"

__global__ void count_steps(int *steps, int n)
{
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i >= n)
        return;
    int count = 0;
    for (unsigned long value = i + 1; value != 1; count++)
        value = value & 1 ? 3 * value + 1 : value >> 1;
    steps[i] = count;
}

void benchmark()
{
    const int n = 200000;
    auto steps = output<int>(n);
    while (timing())
        LAUNCH(count_steps, blocks_for(n, 256), 256, 0, steps, n);
    expect(steps, [](int i) {
        int count = 0;
        for (unsigned long value = i + 1; value > 1; count++)
            value = value % 2 ? 3 * value + 1 : value / 2;
        return count;
    });
}
