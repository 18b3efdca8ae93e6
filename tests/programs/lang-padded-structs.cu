// Structs whose padding comes from an aligned member lie in a kernel's memory as they do in the host's.
#include <cstdio>

struct Padded {
    int a, b, c;
    double2 pair;
    int last;
};

struct alignas(16) Tail {
    double value;
    int tag;
};

__device__ Padded table[2] = {{1, 2, 3, {4, 5}, 6}, {7, 8, 9, {10, 11}, 12}};
__constant__ Tail tails[3] = {{0.5, 1}, {1.5, 2}, {2.5, 3}};

__device__ __noinline__ Padded doubled(Padded padded)
{
    padded.pair.y *= 2;
    return padded;
}

__global__ void mix(Padded *out, Padded given, Tail tail)
{
    __shared__ Tail staged[2];
    Tail local[2] = {tail, tails[threadIdx.x + 1]};
    staged[threadIdx.x] = local[threadIdx.x];
    __syncthreads();
    out[threadIdx.x] = doubled(threadIdx.x ? given : table[1]);
    out[threadIdx.x].pair.x += table[1].pair.y + staged[1 - threadIdx.x].value;
    out[threadIdx.x].last += staged[threadIdx.x].tag;
    if (threadIdx.x == 0)
        printf("%d %g %c %lld\n", given.c, given.pair.x, 'x', 1LL << 40);
}

int main()
{
    Padded *out, copy[2];
    cudaMallocManaged(&out, 2 * sizeof *out);
    mix<<<1, 2>>>(out, {21, 22, 23, {24, 25}, 26}, {100, 200});
    cudaMemcpyFromSymbol(copy, table, sizeof copy);
    for (const Padded &padded : {out[0], out[1], copy[1]})
        printf("%d %g %g %d\n", padded.c, padded.pair.x, padded.pair.y, padded.last);
}
