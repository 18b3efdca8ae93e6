// Static and dynamic shared memory coexist, extern arrays alias, and more than 48 KiB needs the opt-in.
#include "../common.cuh"

extern __shared__ int words[];
extern __shared__ unsigned char bytes[];

template <int Tag> __device__ int &slot()
{
    __shared__ int v;
    return v;
}

__global__ void k(int *out, int n)
{
    __shared__ short fixed[64];
    int t = threadIdx.x;
    fixed[t] = -t;
    if (t == 0) {
        slot<0>() = 1000 + blockIdx.x;
        slot<1>() = 50000;
    }
    for (int i = t; i < n; i += 64)
        words[i] = i * 259;
    __syncthreads();
    out[blockIdx.x * 64 + t] = words[n - 1 - t] + bytes[4 * t + 1] + fixed[63 - t] + slot<0>() + slot<1>();
}

int main()
{
    int *out = zeros<int>(256);
    k<<<4, 64, 400>>>(out, 100);
    show("small", out, 256);
    k<<<4, 64, 65536>>>(out, 16384);
    printf("64 KiB without opt-in: %s\n", cudaGetErrorName(cudaGetLastError()));
    TRY(cudaFuncSetAttribute(k, cudaFuncAttributeMaxDynamicSharedMemorySize, 65536));
    k<<<4, 64, 65536>>>(out, 16384);
    TRY(cudaGetLastError());
    show("large", out, 256);
}
