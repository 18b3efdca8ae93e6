// wmma multiplies in every shape, type and layout, and lays accumulators out over the lanes as a GPU does.
#include <mma.h>

#include "../common.cuh"

using namespace nvcuda::wmma;

constexpr int STRIDE = 48;

template <int M, int N, int K, class Element, class Stored, class Sum, class LeftLayout, class RightLayout>
__global__ void multiply(int *out, layout_t layout)
{
    __shared__ __align__(32) Stored a[32 * STRIDE], b[32 * STRIDE];
    __shared__ __align__(32) Sum c[32 * STRIDE];
    for (int i = threadIdx.x; i < 32 * STRIDE; i += 32) {
        a[i] = Stored(i % 7);
        b[i] = Stored(i * 3 % 11);
        c[i] = Sum(i % 13 - 6);
    }
    __syncwarp();
    fragment<matrix_a, M, N, K, Element, LeftLayout> left;
    fragment<matrix_b, M, N, K, Element, RightLayout> right;
    fragment<accumulator, M, N, K, Sum> start, result;
    load_matrix_sync(left, a, STRIDE);
    load_matrix_sync(right, b, STRIDE);
    load_matrix_sync(start, c, STRIDE, layout);
    mma_sync(result, left, right, start);
    for (int i = 0; M == N && i < result.num_elements; i++)
        result.x[i] += Sum(int(i * 32 + threadIdx.x));
    store_matrix_sync(c, result, STRIDE, layout);
    __syncwarp();
    for (int i = threadIdx.x; i < 32 * STRIDE; i += 32)
        out[i] = (int)c[i];
}

#define MULTIPLY(layout, ...)                                                                                          \
    multiply<__VA_ARGS__><<<1, 32>>>(out, layout);                                                                     \
    show(#__VA_ARGS__, out, 32 * STRIDE)

int main()
{
    int *out = zeros<int>(32 * STRIDE);
    MULTIPLY(mem_col_major, 16, 16, 16, half, half, half, col_major, row_major);
    MULTIPLY(mem_row_major, 32, 8, 16, __nv_bfloat16, __nv_bfloat16, float, row_major, row_major);
    MULTIPLY(mem_row_major, 8, 32, 16, unsigned char, unsigned char, int, row_major, col_major);
    MULTIPLY(mem_row_major, 16, 16, 8, precision::tf32, float, float, col_major, col_major);
    MULTIPLY(mem_col_major, 8, 8, 4, double, double, double, row_major, col_major);
}
