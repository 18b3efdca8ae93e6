// A table-driven checksum of one message for each thread.
#include "../benchmark.cuh"

__host__ __device__ unsigned checksum_of(const unsigned char *data, const unsigned *table, int message, int length)
{
    unsigned sum = ~0U;
    for (int i = 0; i < length; i++)
        sum = table[(sum ^ data[message * length + i]) & 255] ^ (sum >> 8);
    return ~sum;
}

__global__ void checksum(unsigned *out, const unsigned char *data, const unsigned *table, int n, int length)
{
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n)
        out[i] = checksum_of(data, table, i, length);
}

void benchmark()
{
    const int n = 20000, length = 200;
    auto data = input<unsigned char>(n * length, 0, 256);
    auto table = input<unsigned>(256, 0, 4e9), out = output<unsigned>(n);
    while (timing())
        LAUNCH(checksum, blocks_for(n, 128), 128, 0, out, data, table, n, length);
    expect(out, [&](int i) { return checksum_of(&data[0], &table[0], i, length); });
}
