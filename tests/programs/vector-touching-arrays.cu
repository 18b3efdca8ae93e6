// Pointers into two ranges that touch or lie close may still name the same elements.
// vectorised: all
#include "../common.cuh"

constexpr int rows = 64, length = 32, size = rows * length;

__device__ int one[size], other[size];

__host__ __device__ void sum_row(int *out, const int *in, int shift, int row, int n)
{
    for (int i = 0; i < n; i++)
        out[row * n + 3] += in[row * n + i - shift];
}

__global__ void sum(int *out, const int *in, int shift, int n) { sum_row(out, in, shift, threadIdx.x, n); }

// The kernel reads the array through a pointer that lies `shift` elements into it.
int check(int *array, int shift)
{
    std::vector<int> expected(size, 1), actual(size);
    for (int half = 0; half < size; half += size / 2)
        cudaMemcpy(array + half, &expected[half], size / 2 * sizeof(int), cudaMemcpyDefault);
    volatile int n = length;
    sum<<<1, rows>>>(array, array + shift, shift, n);
    for (int row = 0; row < rows; row++)
        sum_row(expected.data(), expected.data(), 0, row, length);
    cudaDeviceSynchronize();
    for (int half = 0; half < size; half += size / 2)
        cudaMemcpy(&actual[half], array + half, size / 2 * sizeof(int), cudaMemcpyDefault);
    return actual != expected;
}

int main()
{
    int *variables[2];
    cudaGetSymbolAddress((void **)&variables[0], one);
    cudaGetSymbolAddress((void **)&variables[1], other);
    int wrong = check(variables[0], size) + check(variables[1], size);

    alignas(4096) static int registered[size];
    for (int half = 0; half < size; half += size / 2)
        cudaHostRegister(registered + half, size / 2 * sizeof(int), cudaHostRegisterMapped);
    wrong += check(registered, size / 2);
    zeros<int>(size);
    wrong += check(zeros<int>(size), -size / 2);
    printf("%d wrong\n", wrong);
    return wrong;
}
