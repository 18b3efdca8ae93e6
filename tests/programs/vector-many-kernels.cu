// Enough kernels that the file is compiled in parts, with shared arrays and a table in common, and one variable.
#include "../common.cuh"

#include <utility>

constexpr int size = 96;
__device__ int total;

__host__ __device__ inline int mixed(int value, int round)
{
    static const char text[] = " .L0 is no label";
#pragma unroll
    for (int i = 0; i < 6; i++)
        value = (int)(scramble(value) >> 8) + text[(value + round) & 15];
    return value;
}

__device__ int reversed(int value)
{
    __shared__ int common[size];
    common[threadIdx.x] = value;
    __syncthreads();
    return common[size - 1 - threadIdx.x];
}

template <int Round> __global__ void step(int *values)
{
    __shared__ int own[size + 200 * Round];
    own[threadIdx.x + 200 * Round] = mixed(values[threadIdx.x], Round);
    int before = reversed(values[threadIdx.x]);
    values[threadIdx.x] = own[size - 1 - threadIdx.x + 200 * Round] ^ before;
    if (Round % 8 == 0)
        atomicAdd(&total, 1);
}

template <int... Rounds> void launch(int *values, std::integer_sequence<int, Rounds...>)
{
    ((step<Rounds><<<1, size>>>(values)), ...);
}

int main()
{
    constexpr int rounds = 20;
    int *values = noise<int>(size, 1000), counted = 0;
    std::vector<int> wanted = download(values, size);
    launch(values, std::make_integer_sequence<int, rounds>());
    for (int round = 0; round < rounds; round++) {
        std::vector<int> before = wanted;
        for (int i = 0; i < size; i++)
            wanted[size - 1 - i] = mixed(before[i], round) ^ before[i];
    }
    cudaMemcpyFromSymbol(&counted, total, sizeof counted);
    return download(values, size) != wanted || counted != 3 * size;
}
