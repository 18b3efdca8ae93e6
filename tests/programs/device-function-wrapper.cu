// nvstd::function holds functions and lambdas of any size, on either side.
#include <nvfunctional>
#include <stdio.h>

__host__ __device__ int next(int x) { return x + 1; }
__host__ __device__ int twice(const nvstd::function<int(int)> &f, int x) { return f(f(x)); }

__host__ __device__ int use(int n)
{
    int table[32] = {n, 2 * n, 3 * n};
    nvstd::function<int(int)> plain = next, large = [=](int x) { return x + table[n % 3]; }, empty;
    nvstd::function<int(int)> copy = large;
    large = [&](int x) { return x * n; };
    plain.swap(large);
    return twice(plain, 1) + 10 * twice(large, 1) + 100 * twice(copy, 1) + (empty == nullptr) + (bool)copy;
}

__global__ void apply(int *results) { results[threadIdx.x] = use(threadIdx.x); }

int main()
{
    int *results;
    cudaMallocManaged(&results, 32 * sizeof *results);
    apply<<<1, 32>>>(results);
    int wrong = cudaDeviceSynchronize() != cudaSuccess;
    for (int n = 0; n < 32; n++) {
        int expected = n * n + 30 + 100 * (1 + 2 * n * (n % 3 + 1)) + 2;
        wrong += results[n] != expected || use(n) != expected;
    }
    printf("%d wrong\n", wrong);
    return wrong != 0;
}
