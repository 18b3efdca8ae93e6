#include "shared.cuh"

static __device__ int secret;

static __global__ void set_secret() { secret = 22; }

__global__ void use(int *out)
{
    out[threadIdx.x] = rotate(out[threadIdx.x] + (int)threadIdx.x) * factors[1] + counter;
    atomicAdd(&total, 1);
}

int main()
{
    int *out;
    int ten = 10, mine = 0;
    cudaMallocManaged(&out, 64 * sizeof(int));
    set_secret<<<1, 1>>>();
    int theirs = secret_of_library();
    cudaMemcpyFromSymbol(&mine, secret, sizeof mine);
    cudaMemcpyToSymbol(factors, &ten, sizeof ten, sizeof(int));
    fill<<<1, 64>>>(out, 1);
    count<<<2, 3>>>(7);
    use<<<1, 64>>>(out);
    cudaError_t status = cudaDeviceSynchronize();
    printf("%d %d, secrets %d %d, total %d, %s\n", out[0], out[63], mine, theirs, total, cudaGetErrorName(status));
}
