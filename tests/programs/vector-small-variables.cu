// Variables that are smaller than the vectors that read them still see their stores.
// vectorised: all
#include "../common.cuh"

constexpr int STEPS = 5;

template <class T, int COUNT> __host__ __device__ T next(const T *values, int thread)
{
    return (T)(3 * values[thread] + values[COUNT - 1 - thread] + 1);
}

template <class T, int COUNT> __global__ void in_shared(T *values, int steps)
{
    __shared__ T state[COUNT];
    int thread = threadIdx.x;
    if (thread < COUNT)
        state[thread] = values[thread];
    __syncthreads();
    for (int step = 0; step < steps; step++) {
        T value = thread < COUNT ? next<T, COUNT>(state, thread) : 0;
        __syncthreads();
        if (thread < COUNT)
            state[thread] = value;
        __syncthreads();
    }
    if (thread < COUNT)
        values[thread] = state[thread];
}

template <class T, int COUNT, int THREADS> void check()
{
    T *values = managed<T>(COUNT), expected[COUNT], old[COUNT];
    for (int i = 0; i < COUNT; i++)
        expected[i] = values[i] = (T)(scramble(i) % 10);
    for (int step = 0; step < STEPS; step++) {
        memcpy(old, expected, sizeof old);
        for (int i = 0; i < COUNT; i++)
            expected[i] = next<T, COUNT>(old, i);
    }
    in_shared<T, COUNT><<<1, THREADS>>>(values, unknown(STEPS));
    EXPECT(cudaDeviceSynchronize() == cudaSuccess);
    for (int i = 0; i < COUNT; i++)
        EXPECT(values[i] == expected[i]);
}

__device__ unsigned left[4], right[4];

// The pointer may lead to either variable, and the stride is known only as it runs.
__global__ void in_either(unsigned *sums, bool is_left, int stride, int steps)
{
    unsigned *state = is_left ? left : right, sum = 0;
    for (int step = 0; step < steps; step++) {
        sum += state[threadIdx.x * stride];
        __syncthreads();
        if (threadIdx.x == 0)
            state[0] += 1;
        __syncthreads();
    }
    sums[threadIdx.x] = sum;
}

int main()
{
    check<float, 2, 2>();
    check<float, 8, 32>();
    check<int, 6, 256>();
    check<double, 3, 16>();
    check<unsigned char, 12, 64>();

    unsigned *sums = managed<unsigned>(16);
    in_either<<<1, 16>>>(sums, unknown(true), unknown(0), unknown(STEPS));
    EXPECT(cudaDeviceSynchronize() == cudaSuccess && sums[15] == STEPS * (STEPS - 1) / 2);
}
