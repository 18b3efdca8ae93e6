// Integer work: each thread draws points from a xorshift generator and counts those inside a circle.
#include "../benchmark.cuh"

__host__ __device__ int hits(unsigned seed, int draws)
{
    unsigned state = seed * 2654435761u + 1;
    int inside = 0;
    for (int draw = 0; draw < draws; draw++) {
        state ^= state << 13;
        state ^= state >> 17;
        state ^= state << 5;
        unsigned x = state & 0x7fff, y = state >> 17;
        if (x * x + y * y < 1u << 30)
            inside++;
    }
    return inside;
}

__global__ void sample(int *out, int draws)
{
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    out[i] = hits(i, draws);
}

void benchmark()
{
    const int n = 300 * 100, draws = 1000;
    auto out = output<int>(n);
    while (timing())
        LAUNCH(sample, 300, 100, 0, out, draws);
    expect(out, [&](int i) { return hits(i, draws); });
}
