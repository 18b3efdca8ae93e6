// Warps give way to each other in a long loop over tiles, and none passes the barrier after it early.
// vectorised: all
#include "../common.cuh"

constexpr int block = 128, items = 4, bins = 16;

__global__ void count_odd(const int *in, int *out, int tiles)
{
    __shared__ int counts[bins], sums[block / 32];
    if (threadIdx.x < bins)
        counts[threadIdx.x] = 0;
    __syncthreads();
    int sum = 0, rank = 0;
    for (int tile = 0; tile < tiles - threadIdx.x / 32 * 5; tile++)
        for (int item = 0; item < items; item++)
            sum += in[(tile * items + item) * block + threadIdx.x];
    if (sum % 2)
        rank = atomicAdd(&counts[sum / 2 % bins], 1);
    for (int distance = 16; distance; distance /= 2)
        sum += __shfl_xor_sync(~0U, sum, distance);
    sums[threadIdx.x / 32] = sum;
    __syncthreads();
    atomicAdd(&out[0], rank);
    if (threadIdx.x == 0)
        out[1] = sums[0] + sums[1] + sums[2] + sums[3];
}

int main()
{
    const int tiles = 37;
    int *in = managed<int>(tiles * items * block), *out = managed<int>(2), counts[bins] = {}, ranks = 0, total = 0;
    for (int t = 0; t < block; t++) {
        int sum = 0;
        for (int i = 0; i < (tiles - t / 32 * 5) * items; i++)
            sum += in[i * block + t] = (int)(scramble(i * block + t) % 100);
        ranks += sum % 2 ? counts[sum / 2 % bins]++ : 0;
        total += sum;
    }
    count_odd<<<1, block>>>(in, out, unknown(tiles));
    cudaDeviceSynchronize();
    printf("%d of %d, %d of %d\n", out[0], ranks, out[1], total);
    return out[0] != ranks || out[1] != total;
}
