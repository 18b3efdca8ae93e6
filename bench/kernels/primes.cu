// Trial division: most threads end at once, and a few go on for hundreds of trips.
#include "../benchmark.cuh"

__host__ __device__ int is_prime(int n)
{
    for (int divisor = 2; divisor * divisor <= n; divisor++)
        if (n % divisor == 0)
            return 0;
    return n > 1;
}

__global__ void mark(int *out, int n)
{
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n)
        out[i] = is_prime(i);
}

void benchmark()
{
    const int n = 100000;
    auto out = output<int>(n);
    while (timing())
        LAUNCH(mark, blocks_for(n, 256), 256, 0, out, n);
    expect(out, is_prime);
}
