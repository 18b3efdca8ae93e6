// One of each thing that a debugger must show. The tests name its lines. An argument makes the last kernel fail.
#include <cassert>
#include <cstdio>

struct Pair {
    int count;
    float weight;
};

__device__ int visits = 7;
__constant__ float scales[2] = {1.5F, 2.5F};
namespace pool
{
extern __shared__ Pair pairs[];
}

__device__ __forceinline__ float twice(float x)
{
    float doubled = 2 * x;
    return doubled;
}

__device__ float blend(float value, int extra)
{
    float mixed = twice(value) + extra;
    __syncthreads();
    return mixed;
}

__global__ void tour(float *out, Pair pair)
{
    __shared__ float tile[64];
    int t = threadIdx.x;
    tile[t] = t * scales[0] + blockIdx.x;
    pool::pairs[t] = {t, 0.5F};
    __syncthreads();
    float v = fabsf(tile[63 - t]);
    for (int trip = 0; trip < 2; trip++) {
        v += __shfl_xor_sync(0xffffffff, v, 1);
        __syncthreads();
    }
    out[t] = blend(v, pair.count);
    atomicAdd(&visits, 1);
}

__global__ void finish(float *out, char failure)
{
    extern __shared__ float spare[];
    spare[threadIdx.x] = out[threadIdx.x];
    if (threadIdx.x == 2 && threadIdx.y == 1)
        printf("about to check\n");
    assert(failure != 'a' || threadIdx.x < 3);
    if (failure == 'f' && threadIdx.x == 3)
        out[1LL << 32] = 0;
}

int main(int count, char **arguments)
{
    char mode = count > 1 ? *arguments[1] : ' ';
    float *out;
    cudaMalloc(&out, 64 * sizeof *out);
    tour<<<2, 64, 64 * sizeof(Pair)>>>(out, Pair{5, 6});
    // A host thread that waits may run the kernel itself; one that polls leaves it to a worker.
    while (mode == 'p' && cudaStreamQuery(0) == cudaErrorNotReady)
        continue;
    finish<<<1, dim3(4, 2), 4 * sizeof(float)>>>(out, mode);
    cudaError_t error = cudaDeviceSynchronize();
    fprintf(stderr, "%s\n", cudaGetErrorName(error));
}
