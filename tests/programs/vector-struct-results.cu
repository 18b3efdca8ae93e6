// Calls that return a struct, overflow checks and recursion among them, are made lane by lane in a vectorised kernel.
// vectorised: all
#include <cstdio>

struct Pair {
    int low, high;
};

__host__ __device__ Pair fibonacci(int n)
{
    if (n < 2)
        return {n, 1};
    Pair a = fibonacci(n - 1), b = fibonacci(n - 2);
    return {a.low + b.low, a.high + b.high};
}

__host__ __device__ unsigned mix(unsigned t)
{
    unsigned a = t * 1500 + 1, b = t * 1499, square = a * b;
    bool overflows = square / a != b;
    Pair pair = t % 3 ? fibonacci((int)t % 12) : Pair{-1, 0};
    return (overflows ? 7 : square) + pair.low * 1000 + pair.high;
}

__global__ void run(unsigned *out) { out[threadIdx.x] = mix(threadIdx.x); }

int main()
{
    unsigned *out;
    cudaMallocManaged(&out, 100 * sizeof *out);
    run<<<1, 100>>>(out);
    int wrong = cudaDeviceSynchronize() != cudaSuccess;
    for (unsigned t = 0; t < 100; t++)
        wrong += out[t] != mix(t);
    printf("%d wrong\n", wrong);
    return wrong;
}
