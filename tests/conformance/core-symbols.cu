// __constant__ and __device__ variables: initialisers, copies with offsets, addresses and sizes.
#include "../common.cuh"

struct Params {
    char tag;
    double scale;
    short bias[3];
};

__constant__ int coeff[8] = {1, 2, 3, 4};
__constant__ Params params;
__device__ int result[8];
__device__ int seed = 77;
__device__ int *seedPtr = &seed;

__global__ void k()
{
    int t = threadIdx.x;
    result[t] = coeff[7 - t] * (int)params.scale + params.bias[t % 3] + params.tag + *seedPtr;
}

int main()
{
    int tail[2] = {50, 60}, two[2];
    Params p = {'A', 4.0, {-1, -2, -3}};
    cudaMemcpyToSymbol(coeff, tail, sizeof tail, 6 * sizeof(int));
    cudaMemcpyToSymbol(params, &p, sizeof p);
    k<<<1, 8>>>();
    int *address;
    size_t size;
    cudaGetSymbolAddress((void **)&address, result);
    cudaGetSymbolSize(&size, result);
    show("result", address, 8);
    cudaMemcpyFromSymbol(two, result, sizeof two, 4);
    printf("size %zu, middle %d %d\n", size, two[0], two[1]);
    TRY(cudaMemcpyToSymbol(coeff, tail, sizeof tail, 7 * sizeof(int)));
    TRY(cudaMemcpyToSymbol(tail, two, 4));
}
