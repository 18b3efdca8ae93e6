// vectorised: all
// Kernels that overwrite shared memory one long loop after every warp has read it, with no barrier between.
// That is a race, which a GPU wins because the loop takes time.
#include "../common.cuh"

enum { THREADS = 256, WARPS = THREADS / 32, LENGTH = 4096, ROWS = 4 };

__device__ int warp_sum(int value)
{
    for (int distance = 16; distance; distance /= 2)
        value += __shfl_xor_sync(~0u, value, distance);
    return value;
}

// Adds each row's sum to its elements. The next row's partial sums overwrite those of this one.
__global__ void add_sums(int *rows, int count, int length)
{
    __shared__ int partial[WARPS];
    for (int *row = rows; row < rows + count * length; row += length) {
        int sum = 0;
        for (int i = threadIdx.x; i < length; i += THREADS)
            sum += row[i];
        partial[threadIdx.x / 32] = warp_sum(sum);
        __syncthreads();
        sum = warp_sum(partial[threadIdx.x % WARPS]) / (32 / WARPS);
        for (int i = threadIdx.x; i < length; i += THREADS)
            row[i] += sum;
    }
}

// The two halves of the block meet at different barriers, and only one half races.
__global__ void reuse_word(const int *data, int *results, int length)
{
    __shared__ int word;
    if (threadIdx.x == 0)
        word = 1000;
    int result = 0;
    if (threadIdx.x < THREADS / 2) {
        __syncthreads();
        result = word;
        for (int i = threadIdx.x; i < length; i += THREADS)
            result += data[i];
        if (threadIdx.x == 0)
            word = 7;
        __syncthreads();
    } else {
        __syncthreads();
        results[threadIdx.x] = 0;
        __syncthreads();
        result = word;
    }
    results[threadIdx.x] = result;
}

int main()
{
    int *rows = managed<int>(ROWS * LENGTH), *results = managed<int>(THREADS), wrong = 0;
    for (int i = 0; i < ROWS * LENGTH; i++)
        rows[i] = 1 + i / LENGTH;
    reuse_word<<<1, THREADS>>>(rows, results, unknown(LENGTH));
    add_sums<<<1, THREADS>>>(rows, unknown(ROWS), unknown(LENGTH));
    if (cudaDeviceSynchronize())
        return 1;
    for (int i = 0; i < THREADS; i++)
        wrong += results[i] != (i < THREADS / 2 ? 1000 + LENGTH / THREADS : 7);
    for (int i = 0; i < ROWS * LENGTH; i++)
        wrong += rows[i] != (1 + i / LENGTH) * (LENGTH + 1);
    printf("%d wrong\n", wrong);
    return wrong != 0;
}
