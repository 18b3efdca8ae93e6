// Kernels that gain from arrays that are apart still see their own stores when the arrays overlap.
// vectorised: all
#include "../common.cuh"

constexpr int count = 300, length = 11, size = count * length + 8;

// Each thread keeps to its own row of any array, so they may all be one.
#define KERNEL(name)                                                                                                   \
    __host__ __device__ void name##_row(int *out, const int *in, const int *extra, int row, int n);                    \
    __global__ void name(int *out, const int *in, const int *extra, int rows, int n)                                   \
    {                                                                                                                  \
        int row = blockIdx.x * blockDim.x + threadIdx.x;                                                               \
        if (row < rows)                                                                                                \
            name##_row(out, in, extra, row, n);                                                                        \
    }                                                                                                                  \
    __host__ __device__ void name##_row(int *out, const int *in, [[maybe_unused]] const int *extra, int row, int n)

KERNEL(sum)
{
    for (int i = 0; i < n; i++)
        out[row * n + 3] += in[row * n + i] * (extra ? extra[row * n + i] : 2) % 100;
}

KERNEL(copy)
{
    for (int i = 0; i < n - 1; i++)
        out[row * n + i] = in[row * n + i] + i;
}

KERNEL(mirror)
{
    for (int i = 0; i < 3; i++)
        out[row * n + i] = in[row * n + 2 - i] * 2 + 1;
}

// The offsets are those of the output and the input in one allocation, or -1 for an allocation of its own.
template <class Launch, class Row> int check(Launch launch, Row row_of, int out_at, int in_at, bool has_extra)
{
    int *device[3];
    std::vector<int> host[3];
    for (int i = 0; i < 3; i++) {
        device[i] = noise<int>(size, 50 + i);
        host[i] = download(device[i], size);
    }
    int in = in_at < 0, in_offset = in ? 0 : in_at;
    launch(device[0] + out_at, device[in] + in_offset, has_extra ? device[2] : nullptr);
    for (int row = 0; row < count; row++)
        row_of(&host[0][out_at], &host[in][in_offset], has_extra ? host[2].data() : nullptr, row, length);
    return download(device[0], size) != host[0];
}

#define CHECK(name, ...)                                                                                               \
    check([](int *out, int *in, int *extra) { name<<<5, 64>>>(out, in, extra, count, unknown(length)); }, name##_row,  \
          __VA_ARGS__)

// The host ends this loop, which only the doubt about overlaps keeps a GPU's compiler from breaking.
__global__ void count_until_told(unsigned *trips, const int *flag)
{
    while (!*flag)
        ++trips[threadIdx.x];
}

int check_wait()
{
    volatile unsigned *trips;
    volatile int *flag;
    cudaMallocHost((void **)&trips, sizeof *trips);
    cudaMallocHost((void **)&flag, sizeof *flag);
    *trips = *flag = 0;
    count_until_told<<<1, 1>>>((unsigned *)trips, (int *)flag);
    while (!*trips)
        cudaStreamQuery(nullptr);
    *flag = 1;
    return cudaDeviceSynchronize() != cudaSuccess;
}

int main()
{
    int wrong = check_wait();
    for (bool has_extra : {false, true}) {
        wrong += CHECK(sum, 0, -1, has_extra) + CHECK(sum, 0, 0, has_extra);
        wrong += CHECK(copy, 0, -1, has_extra) + CHECK(copy, 1, 0, has_extra);
        wrong += CHECK(mirror, 0, -1, has_extra) + CHECK(mirror, 0, 0, has_extra);
    }
    printf("%d wrong\n", wrong);
    return wrong;
}
