// Pointers into two ranges that touch or lie close may still name the same elements.
// vectorised: all
#include "misleading_pointers.cuh"

constexpr int rows = 64, length = 32, size = rows * length;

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

int main() { return check_misleading_pointers<size>(check); }
