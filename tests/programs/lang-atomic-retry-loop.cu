// Compare-and-swap loops finish although all lanes of a warp compete for one word.
#include "../common.cuh"

__global__ void multiply(unsigned long long *product, float *greatest)
{
    unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
    unsigned long long seen = *product, assumed;
    do {
        assumed = seen;
        seen = atomicCAS(product, assumed, assumed * (2 * i + 1));
    } while (seen != assumed);

    float mine = (float)(scramble(i) % 100000);
    int old = 0;
    while (__int_as_float(old) < mine)
        old = atomicCAS((int *)greatest, old, __float_as_int(mine));
}

int main()
{
    unsigned long long *product = zeros<unsigned long long>(1), one = 1;
    float *greatest = zeros<float>(1);
    cudaMemcpy(product, &one, sizeof one, cudaMemcpyHostToDevice);
    multiply<<<9, 77>>>(product, greatest);
    show("product", product, 1);
    show("greatest", greatest, 1);
}
