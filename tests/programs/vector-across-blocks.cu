// Gangs that span four blocks, with grids that leave blocks over and blocks that leave lanes over.
// vectorised: all
#include "../common.cuh"

__host__ __device__ int cell(const int *a, const int *b, int row, int column, int width, int depth)
{
    int sum = 0;
    for (int k = 0; k < depth; k++)
        sum += a[row * depth + k] * b[k * width + column];
    return sum;
}

static __global__ void row_of_block(int *out, const int *a, const int *b, int width, int depth)
{
    out[(blockIdx.y * gridDim.x + blockIdx.x) * width + threadIdx.x] =
        cell(a, b, blockIdx.y * gridDim.x + blockIdx.x, threadIdx.x, width, depth);
}

// Its local array needs more room in a spanning gang than in the one that gets the blocks left over.
__host__ __device__ unsigned churn(const int *a, unsigned value, int depth)
{
    unsigned table[16] = {};
    for (int k = 0; k < depth; k++)
        value = value * 31 + (table[a[k] % 16] += value >> 3);
    return value;
}

static __global__ void small_blocks(unsigned *out, const int *a, int n, int depth)
{
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n)
        out[i] += churn(a, i, depth);
}

static __global__ void transpose(int *out, const int *in)
{
    out[threadIdx.x * gridDim.x + blockIdx.x] = in[blockIdx.x * blockDim.x + threadIdx.x];
}

int main()
{
    const int most = 150, depth = 19;
    const int *a = noise<int>(most * depth, 100), *b = noise<int>(most * depth, 90);
    std::vector<int> host_a = download(a, most * depth), host_b = download(b, most * depth);
    for (int rows : {1, 3, 4, 23, 75}) {
        for (int width : {1, 10, 32, 45, 150}) {
            int *out = managed<int>(2 * rows * width + 1);
            row_of_block<<<dim3(rows, 2), unknown(width)>>>(out, a, b, unknown(width), unknown(depth));
            EXPECT(cudaDeviceSynchronize() == cudaSuccess && out[2 * rows * width] == 0);
            for (int i = 0; i < 2 * rows * width; i++)
                EXPECT(out[i] == cell(host_a.data(), host_b.data(), i / width, i % width, width, depth));
        }
        int *turned = managed<int>(rows * 37);
        transpose<<<rows, 37>>>(turned, a);
        EXPECT(cudaDeviceSynchronize() == cudaSuccess);
        for (int i = 0; i < rows * 37; i++)
            EXPECT(turned[i] == host_a[i % rows * 37 + i / rows]);
        int n = rows * 24 - 5;
        unsigned *out = managed<unsigned>(rows * 24);
        small_blocks<<<rows, 24>>>(out, a, unknown(n), unknown(depth));
        EXPECT(cudaDeviceSynchronize() == cudaSuccess);
        for (int i = 0; i < rows * 24; i++)
            EXPECT(out[i] == (i < n ? churn(host_a.data(), i, depth) : 0));
    }
}
