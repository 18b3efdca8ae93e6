// Bad launch configurations give a non-sticky error that cudaGetLastError clears and cudaPeekAtLastError keeps.
#include "../common.cuh"

__global__ void k(int *p) { atomicAdd(p, 1); }

__global__ void __launch_bounds__(64) bounded(int *p) { atomicAdd(p, 1); }

void report(const char *what)
{
    cudaError_t peek = cudaPeekAtLastError(), sync = cudaDeviceSynchronize(), get = cudaGetLastError();
    printf("%s: peek %s, sync %d, get %d, then %d\n", what, cudaGetErrorName(peek), sync, get, cudaGetLastError());
}

int main()
{
    int *p = zeros<int>(1);
    k<<<1, 1025>>>(p);
    report("1025 threads");
    k<<<0, 32>>>(p);
    report("no blocks");
    k<<<1, 0>>>(p);
    report("no threads");
    k<<<1, dim3(1, 1, 65)>>>(p);
    report("block z 65");
    k<<<1, dim3(32, 32, 2)>>>(p);
    report("32x32x2");
    k<<<dim3(1, 65536), 1>>>(p);
    report("grid y 65536");
    k<<<1, 1, 1 << 20>>>(p);
    report("1 MiB shared");
    bounded<<<1, 65>>>(p);
    report("launch bounds");
    k<<<70000, 1>>>(p);
    report("70000 blocks");
    show("threads run", p, 1);
}
