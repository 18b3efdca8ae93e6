// A relaxed access of 16 bytes is never seen half done, and a loop that polls with one sees new values.
// flags: -arch=sm_80
// vectorised: all
#include "../common.cuh"

typedef unsigned long long Word;

// NOLINTNEXTLINE(readability-non-const-parameter): the PTX writes to it
__device__ void store(Word *pair, Word value)
{
    asm volatile("st.relaxed.gpu.v2.u64 [%0], {%1, %1};" ::"l"(pair), "l"(value) : "memory");
}

__device__ bool load(const Word *pair, Word &low)
{
    Word high;
    asm volatile("ld.relaxed.gpu.v2.u64 {%0, %1}, [%2];" : "=l"(low), "=l"(high) : "l"(pair) : "memory");
    return low == high;
}

__global__ void race(Word *pairs, int *torn)
{
    Word seen;
    for (unsigned i = 0; i < 20000; i++) {
        store(pairs + 2 * threadIdx.x, scramble(blockIdx.x) + i);
        if (!load(pairs + 2 * threadIdx.x, seen))
            atomicAdd(torn, 1);
    }
}

__global__ void relay(Word *pairs)
{
    Word seen = 0;
    while (blockIdx.x > 0 && !seen)
        load(pairs + 2 * (blockIdx.x - 1), seen);
    __syncthreads();
    if (threadIdx.x == 0)
        store(pairs + 2 * blockIdx.x, seen + 1);
}

int main()
{
    int *torn = zeros<int>(1), torn_count = -1;
    Word *pairs = zeros<Word>(200), last = 0;
    race<<<8, 32>>>(zeros<Word>(64), torn);
    relay<<<100, 32>>>(pairs);
    cudaMemcpy(&torn_count, torn, sizeof torn_count, cudaMemcpyDeviceToHost);
    cudaMemcpy(&last, pairs + 199, sizeof last, cudaMemcpyDeviceToHost);
    printf("%d torn, relayed %llu\n", torn_count, last);
    return torn_count != 0 || last != 100;
}
