// Counts come out right in tables that fit a worker's first slots, all of its slots, or neither.
// vectorised: all
#include "../common.cuh"

__global__ void count(unsigned *table, unsigned bins)
{
    unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
    atomicAdd(&table[scramble(i) % bins], i % 3);
}

int main()
{
    for (unsigned bins : {5000, 20000, 100000, 700000, 300}) {
        const unsigned threads = 1 << 21;
        unsigned *table = zeros<unsigned>(bins);
        count<<<threads / 256, 256>>>(table, bins);
        std::vector<unsigned> wanted(bins);
        for (unsigned i = 0; i < threads; i++)
            wanted[scramble(i) % bins] += i % 3;
        EXPECT(download(table, bins) == wanted);
    }
}
