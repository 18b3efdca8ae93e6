// A store through a wild pointer in one lane is a sticky error that names the kernel, and later kernels do not run.
// stderr once: scribble
#include "../common.cuh"

__global__ void scribble(int *good, int *wild)
{
    (blockIdx.x == 5 && threadIdx.x == 77 ? wild : good)[threadIdx.x] = 1;
}

__global__ void later() { printf("this must not run\n"); }

int main()
{
    int *good = zeros<int>(128);
    scribble<<<8, 128>>>(good, (int *)0x10);
    later<<<1, 1>>>();
    TRY(cudaDeviceSynchronize());
    TRY(cudaGetLastError());
    TRY(cudaMalloc(&good, 4));
}
