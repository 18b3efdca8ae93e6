// A file of 60 kernels, as a library that instantiates its templates for each type and size has. It is only compiled.

template <class T, int Size> __global__ void reduce(T *out, const T *in, int n)
{
    __shared__ T sums[Size];
    T sum = 0;
    for (int i = blockIdx.x * Size + threadIdx.x; i < n; i += gridDim.x * Size)
        sum += in[i];
    sums[threadIdx.x] = sum;
    for (int half = Size / 2; half >= 32; half /= 2) {
        __syncthreads();
        if (threadIdx.x < half)
            sums[threadIdx.x] = sum += sums[threadIdx.x + half];
    }
    for (int half = 16; half && threadIdx.x < 32; half /= 2)
        sum += __shfl_down_sync(~0U, sum, half);
    if (threadIdx.x == 0)
        out[blockIdx.x] = sum;
}

template <class T, int Side> __global__ void multiply(T *c, const T *a, const T *b, int n)
{
    __shared__ T left[Side][Side], right[Side][Side];
    int x = threadIdx.x, y = threadIdx.y, row = blockIdx.y * Side + y, column = blockIdx.x * Side + x;
    T sum = 0;
    for (int start = 0; start < n; start += Side) {
        left[y][x] = row < n && start + x < n ? a[row * n + start + x] : 0;
        right[y][x] = column < n && start + y < n ? b[(start + y) * n + column] : 0;
        __syncthreads();
        for (int k = 0; k < Side; k++)
            sum += left[y][k] * right[k][x];
        __syncthreads();
    }
    if (row < n && column < n)
        c[row * n + column] = sum;
}

template <class T, int Radius> __global__ void blur(T *out, const T *in, int n)
{
    int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
    if (x < Radius || x >= n - Radius || y >= n)
        return;
    T sum = 0;
    for (int k = -Radius; k <= Radius; k++)
        sum += in[y * n + x + k];
    out[y * n + x] = sum / (2 * Radius + 1);
}

template <class T, int Power> __global__ void activate(T *out, const T *in, int n)
{
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n)
        out[i] = (T)(tanhf((float)in[i]) + expf((float)in[i] * Power));
}

template <class T, int Size> __global__ void gather_rows(T *out, const T *in, const int *starts, int n)
{
    int row = blockIdx.x * blockDim.x + threadIdx.x;
    T sum = 0;
    for (int k = starts[row]; k < starts[row + 1]; k += Size)
        sum += in[starts[n + k]];
    out[row] = sum;
}

template <class T, int Step> void launch_sized(T *data, const int *starts, int n)
{
    constexpr int side = 8 << Step;
    reduce<T, 128 << Step><<<n, 128 << Step>>>(data, data, n);
    reduce<T, 64 << Step * 2 % 5><<<n, 64 << Step * 2 % 5>>>(data, data, n);
    multiply<T, side><<<dim3(n, n), dim3(side, side)>>>(data, data, data, n);
    blur<T, Step + 1><<<dim3(n, n), dim3(32, 8)>>>(data, data, n);
    blur<T, Step + 4><<<dim3(n, n), dim3(16, 16)>>>(data, data, n);
    activate<T, Step + 1><<<n, 256>>>(data, data, n);
    gather_rows<T, Step + 1><<<n, n>>>(data, data, starts, n);
}

template <class T> void launch(T *data, const int *starts, int n)
{
    launch_sized<T, 0>(data, starts, n);
    launch_sized<T, 1>(data, starts, n);
    launch_sized<T, 2>(data, starts, n);
}

template void launch(int *, const int *, int);
template void launch(float *, const int *, int);
template void launch(double *, const int *, int);
