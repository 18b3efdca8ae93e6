// A kernel whose threadIdx.x picks the row has its vectors run along y or z, for known and unknown blocks alike.
// vectorised: all
#include "../common.cuh"

template <int Tag> __global__ void multiply(int *c, const int *a, const int *b, int n)
{
    int row = blockIdx.x * blockDim.x + threadIdx.x, column = blockIdx.y * blockDim.y + threadIdx.y;
    if (row >= n || column >= n)
        return;
    int sum = 0;
    for (int k = 0; k < n; k++)
        sum += a[row * n + k] * b[k * n + column];
    c[row * n + column] += sum;
}

__global__ void number(int *cube, int n)
{
    int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
    int z = blockIdx.z * blockDim.z + threadIdx.z;
    if (x < n && y < n && z < n)
        cube[(x * n + y) * n + z] += (x * n + y) * n + z;
}

static bool runs_along_z()
{
    const int n = 13;
    int *cube = zeros<int>(n * n * n), got[n * n * n];
    number<<<dim3(2, 2, 2), dim3(8, 8, 8)>>>(cube, unknown(n));
    number<<<dim3(5, 7, 1), dim3(3, 2, 21)>>>(cube, unknown(n));
    bool right = cudaMemcpy(got, cube, sizeof got, cudaMemcpyDeviceToHost) == cudaSuccess;
    for (int i = 0; i < n * n * n; i++)
        right &= got[i] == 2 * i;
    return right;
}

int main()
{
    const int n = 45, cells = n * n;
    int *a = managed<int>(3 * cells), *b = a + cells, *c = b + cells;
    for (int i = 0; i < 2 * cells; i++)
        a[i] = i * 7 % 23;
    multiply<0><<<dim3(3, 3), dim3(16, 16)>>>(c, a, b, unknown(n));
    multiply<1><<<dim3(9, 7), dim3(5, 7)>>>(c, a, b, unknown(n));
    multiply<2><<<dim3(15, 3), unknown(dim3(3, 20))>>>(c, a, b, unknown(n));
    bool right = cudaDeviceSynchronize() == cudaSuccess;
    for (int i = 0; i < cells; i++) {
        int sum = 0;
        for (int k = 0; k < n; k++)
            sum += a[i / n * n + k] * b[k * n + i % n];
        right &= c[i] == 3 * sum;
    }
    return !(right && runs_along_z());
}
