// Atomic additions of floats whose results go unused: none is lost, and each thread's keep their order.
// vectorised: all
// env: WARPCC_THREADS=4
#include "../common.cuh"

#include <algorithm>

template <class T> __global__ void scatter(T *totals, unsigned places, unsigned n)
{
    unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n && i % 7)
        atomicAdd(&totals[scramble(i) % places], (T)(i % 3));
}

// This one sees the old values, so its additions are made at once.
template <class T> __global__ void scatter_and_look(T *totals, unsigned places, unsigned n, int *negatives)
{
    unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n && i % 7 && atomicAdd(&totals[scramble(i) % places], (T)(i % 3)) < 0)
        *negatives = 1;
}

// Loops that end by their data would have rival widths, of which one lane cannot defer.
template <class T> __global__ void scatter_runs(T *totals, unsigned places, unsigned n)
{
    unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
    for (unsigned k = 5 * i; k < 5 * i + 5 && k < n; k++)
        if (k % 7)
            atomicAdd(&totals[scramble(k) % places], (T)(k % 3));
}

// In any other order, the sum is not 1.
__global__ void in_order(float *totals, const unsigned *zero)
{
    float *own = &totals[(blockIdx.x * blockDim.x + threadIdx.x) ^ zero[threadIdx.x]];
    atomicAdd(own, 0x1p30F);
    atomicAdd(own, -0x1p30F);
    atomicAdd(own, 1.0F);
}

template <class T> static unsigned count_wrong(unsigned places, bool is_managed)
{
    enum { N = 150000, ROUNDS = 2 };
    T *totals = is_managed ? managed<T>(places) : zeros<T>(places);
    int *negatives = zeros<int>(1);
    cudaStream_t streams[2];
    for (cudaStream_t &stream : streams)
        cudaStreamCreate(&stream);
    scatter<<<N / 128 + 1, 128>>>(totals, places, unknown(N));
    scatter_runs<<<N / 5 / 128 + 1, 128>>>(totals, places, unknown(N));
    for (int round = 0; round < ROUNDS; round++) {
        scatter<<<N / 128 + 1, 128, 0, streams[0]>>>(totals, places, unknown(N));
        scatter_and_look<<<N / 128 + 1, 128, 0, streams[1]>>>(totals, places, unknown(N), negatives);
    }
    std::vector<T> left = download(totals, places);
    for (unsigned i = 0; i < N; i++)
        left[scramble(i) % places] -= i % 7 ? (2 + 2 * ROUNDS) * (i % 3) : 0;
    return places - std::count(left.begin(), left.end(), 0);
}

int main()
{
    unsigned wrong = count_wrong<float>(1000, true);
    for (unsigned places : {3, 1000, 200000})
        wrong += count_wrong<float>(places, false) + count_wrong<double>(places, false);

    const unsigned threads = 1 << 16;
    float *totals = zeros<float>(threads);
    in_order<<<threads / 256, 256>>>(totals, zeros<unsigned>(256));
    std::vector<float> ones = download(totals, threads);
    wrong += ones.size() - std::count(ones.begin(), ones.end(), 1.0F);
    return wrong != 0;
}
