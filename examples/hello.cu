// The smallest CUDA program:  warpcc hello.cu -o hello && ./hello
#include <cstdio>

__global__ void hello() { printf("Hello from thread %d of %d\n", threadIdx.x, blockDim.x); }

int main()
{
    hello<<<1, 4>>>();
    return cudaDeviceSynchronize() == cudaSuccess ? 0 : 1;
}
