// Loops that a gang runs as scalar code for one lane after another, and some that it must not.
// vectorised: all
#include "../common.cuh"

const int threads = 96, blocks = 5, n = threads * blocks;

// It has three ways out, each with code of its own.
__host__ __device__ int search(const int *values, int count, int wanted)
{
    for (int k = 0; k < count; k++) {
        if (values[k] == wanted)
            return values[k / 2] / (k + 1);
        for (int j = 0; j < k % 4; j++)
            if (values[j] + values[k] == 3 * wanted)
                return -j - 100 * values[j] % (k + 2);
    }
    return 1000000 + wanted;
}

static __global__ void one_in_a_warp(int *out, const int *in, int count)
{
    __shared__ int tile[threads];
    int i = blockIdx.x * threads + threadIdx.x, mine = tile[threadIdx.x] = in[i];
    __syncthreads();
    if (threadIdx.x % 32 == 7)
        mine = search(tile, count, mine / 2);
    out[i] = mine;
}

static __global__ void first_three(int *out, const int *in, int count)
{
    int sum = -1;
    if (threadIdx.x < 3)
        for (int k = 0; k < count; k++)
            sum += in[blockIdx.x * threads + threadIdx.x * count + k];
    out[blockIdx.x * threads + threadIdx.x] = sum;
}

static __global__ void uneven_rows(int *out, const int *in)
{
    __shared__ int lengths[threads];
    int i = blockIdx.x * threads + threadIdx.x, sum = 0;
    lengths[threads - 1 - threadIdx.x] = in[i];
    __syncthreads();
    for (int k = 0; k < lengths[threadIdx.x]; k++)
        sum += in[in[i] + k];
    out[i] = sum;
}

// Each lane reads the next one's row before that is written: a race, which a warp's lockstep decides.
static __global__ void rotate_rows(int *rows, int width)
{
    __syncthreads();
    for (int k = 0; k < width; k++)
        rows[threadIdx.x * width + k] = rows[(threadIdx.x + 1) % 8 * width + k];
}

static __global__ void below_pivot(int *rows, int width, int pivot)
{
    int row = blockIdx.x * blockDim.x + threadIdx.x;
    for (int k = 0; row > pivot && k < width; k++)
        rows[row * width + k] -= rows[pivot * width + k];
}

static __global__ void from_pivot(int *rows, int width, int pivot)
{
    int row = blockIdx.x * blockDim.x + threadIdx.x;
    for (int k = 0; row >= pivot && k < width; k++)
        rows[row * width + k] -= rows[pivot * width + k];
}

template <class Expected> void expect_all(const int *device, int count, Expected expected)
{
    std::vector<int> got = download(device, count);
    for (int i = 0; i < count; i++)
        EXPECT(got[i] == expected(i));
}

int main()
{
    const int *in = noise<int>(n, 150), width = 41, pivot = 2;
    std::vector<int> v = download(in, n);
    int *out = zeros<int>(n);
    one_in_a_warp<<<blocks, threads>>>(out, in, unknown(60));
    expect_all(out, n, [&](int i) { return i % 32 == 7 ? search(&v[i - i % threads], 60, v[i] / 2) : v[i]; });

    auto sum = [&](int first, int count) {
        int total = 0;
        for (int k = 0; k < count; k++)
            total += v[first + k];
        return total;
    };
    first_three<<<blocks, threads>>>(out, in, unknown(29));
    expect_all(out, n, [&](int i) { return i % threads < 3 ? sum(i + i % threads * 28, 29) - 1 : -1; });
    uneven_rows<<<blocks, threads>>>(out, in);
    expect_all(out, n, [&](int i) { return sum(v[i], v[i - i % threads + threads - 1 - i % threads]); });

    int *rows = noise<int>(n, 150);
    below_pivot<<<1, 8>>>(rows, unknown(width), unknown(pivot));
    expect_all(rows, 8 * width, [&](int i) { return v[i] - (i / width > pivot ? v[pivot * width + i % width] : 0); });
    if (getenv("WARPCC_ENGINE")) // The thread engine has no lockstep for global memory.
        return 0;
    rows = noise<int>(n, 150);
    from_pivot<<<1, 8>>>(rows, unknown(width), unknown(pivot));
    expect_all(rows, 8 * width, [&](int i) { return v[i] - (i / width >= pivot ? v[pivot * width + i % width] : 0); });
    rows = noise<int>(n, 150);
    rotate_rows<<<1, 8>>>(rows, unknown(width));
    expect_all(rows, 8 * width, [&](int i) { return v[(i + width) % (8 * width)]; });
}
