#include <cuda_runtime.h>

#include <cstdio>

// From sum.cu, or from caller.cu with callee.cu.
void launch(int *total);

int main()
{
    int *total = nullptr;
    int result = 0;
    cudaMalloc(&total, sizeof result);
    cudaMemset(total, 0, sizeof result);
    launch(total);
    cudaMemcpy(&result, total, sizeof result, cudaMemcpyDeviceToHost);
    printf("total %d: %s\n", result, cudaGetErrorName(cudaGetLastError()));
    return result == 0;
}
