// Calls through pointers from tables, arguments and the host, a different one in each lane or with a barrier inside.
#include "../common.cuh"

using Operation = int (*)(int, int);

__device__ int add(int a, int b) { return a + b; }
__device__ int with_index(int a, int b) { return a * b + (int)threadIdx.x; }
__device__ int gcd(int a, int b) { return b == 0 ? a : gcd(b, a % b); }

__device__ int from_neighbour(int a, int b)
{
    __shared__ int cells[70];
    cells[threadIdx.x] = a - b;
    __syncthreads();
    return cells[(threadIdx.x + 35) % 70];
}

__device__ Operation table[] = {add, with_index, gcd, from_neighbour};

__global__ void divergent(const int *in, int *out)
{
    unsigned t = threadIdx.x;
    out[t] = table[in[t] % 3](in[t], 12);
}

__global__ void given(const int *in, int *out, Operation operation)
{
    out[threadIdx.x] = operation(in[threadIdx.x], 30);
}

int main()
{
    int *in = noise<int>(70, 500), *out = zeros<int>(70);
    divergent<<<1, 70>>>(in, out);
    show("divergent", out, 70);
    Operation copies[4];
    TRY(cudaMemcpyFromSymbol((void *)copies, table, sizeof copies));
    for (Operation operation : copies) {
        given<<<1, 70>>>(in, out, operation);
        show("given", out, 70);
    }
}
