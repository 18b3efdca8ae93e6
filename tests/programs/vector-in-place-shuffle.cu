// A warp that permutes global memory in place reads before it writes, as on a GPU, however often it is launched.
#include "../common.cuh"

#include <cstdlib>

__global__ void rotate(int *values, const int *from) { values[threadIdx.x] = values[from[threadIdx.x]]; }

int main()
{
    // Only the vector engine keeps lanes in step in global memory without being told to.
    static char choice[] = "WARPCC_ENGINE=vector";
    putenv(choice);
    const int launches = 3001;
    int *values = zeros<int>(32), *from = zeros<int>(32), host[32];
    for (int i = 0; i < 32; i++)
        host[i] = (i + 31) % 32;
    cudaMemcpy(values, host, sizeof host, cudaMemcpyHostToDevice);
    cudaMemcpy(from, host, sizeof host, cudaMemcpyHostToDevice);
    for (int i = 0; i < launches; i++)
        rotate<<<1, 32>>>(values, from);
    bool right = cudaMemcpy(host, values, sizeof host, cudaMemcpyDeviceToHost) == cudaSuccess;
    for (int i = 0; i < 32; i++)
        right &= host[i] == (i + 31 * (launches + 1)) % 32;
    return !right;
}
