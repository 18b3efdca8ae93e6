// A 16x16x32 wmma product of small integers in fp16, with an element-wise pass over the accumulator.
#include <mma.h>

#include "../common.cuh"

using namespace nvcuda::wmma;

__global__ void k(int *out)
{
    __shared__ __align__(32) half a[16 * 32], b[16 * 32];
    __shared__ __align__(32) float c[256];
    for (int i = threadIdx.x; i < 512; i += 32) {
        a[i] = i % 7 - 3;
        b[i] = i * 3 % 11 - 4;
    }
    __syncwarp();
    fragment<matrix_a, 16, 16, 16, half, row_major> fa;
    fragment<matrix_b, 16, 16, 16, half, col_major> fb;
    fragment<accumulator, 16, 16, 16, float> fc;
    fill_fragment(fc, 1.f);
    for (int i = 0; i < 32; i += 16) {
        load_matrix_sync(fa, a + i, 32);
        load_matrix_sync(fb, b + i, 32);
        mma_sync(fc, fa, fb, fc);
    }
    for (int i = 0; i < fc.num_elements; i++)
        fc.x[i] *= 2;
    store_matrix_sync(c, fc, 16, mem_row_major);
    __syncwarp();
    for (int i = threadIdx.x; i < 256; i += 32)
        out[i] = c[i];
}

int main()
{
    int *out = zeros<int>(256);
    k<<<1, 32>>>(out);
    show("product", out, 256);
}
