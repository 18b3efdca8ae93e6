#include <cuda.h>
#include <stdio.h>

__global__ void greet()
{
#ifdef _DEVICEEMU
    printf("Hello from a program with %d-bit pointers.\n", 8 * (int)sizeof(void *));
#endif
}

// It does not wait for its kernel, as it had no need to under emulation.
int main()
{
    void *memory = NULL;
    cudaMalloc(&memory, 1);
    greet<<<1, 128>>>();
    cudaError_t error = cudaGetLastError();
    cudaFree(memory);
    return error;
}
