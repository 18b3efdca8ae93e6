// Threads that fill, copy or eliminate ranges of their own, which run one after another on vectors with masked ends.
// vectorised: all
// not for: x86_64-w64 i686-w64
// It maps its own pages.
#include "../common.cuh"

constexpr int THREADS = 128, PAGE = 65536, SIDE = 32;

template <class T> __global__ void expand(T *out, const T *values, const int *ends)
{
    __shared__ int end[THREADS];
    int thread = threadIdx.x;
    end[thread] = ends[thread + 1];
    __syncthreads();
    for (int i = ends[thread]; i < end[thread]; i++)
        out[i] = values[thread];
}

template <class T> __global__ void increment(T *out, const T *in, const int *ends)
{
    for (int i = ends[threadIdx.x]; i < ends[threadIdx.x + 1]; i++)
        out[i] = in[i] + 1;
}

__global__ void eliminate(unsigned *matrix)
{
    __shared__ unsigned rows[SIDE * SIDE];
    int row = threadIdx.x;
    for (int i = row; i < SIDE * SIDE; i += SIDE)
        rows[i] = matrix[i];
    __syncthreads();
    for (int pivot = 0; pivot < SIDE; pivot++) {
        if (row > pivot)
            for (int column = pivot + 1; column < SIDE; column++)
                rows[row * SIDE + column] -= 3 * rows[pivot * SIDE + column];
        __syncthreads();
    }
    for (int i = row; i < SIDE * SIDE; i += SIDE)
        matrix[i] = rows[i];
}

// The last range ends where the arrays do.
template <class T> void check_ranges()
{
    const int count = PAGE / sizeof(T);
    int *ends = managed<int>(THREADS + 1);
    T *values = managed<T>(THREADS), *filled = fenced<T>(PAGE), *copied = fenced<T>(PAGE);
    ends[THREADS] = count;
    for (int thread = THREADS; thread--;) {
        ends[thread] = ends[thread + 1] - (int)(scramble(thread) % 90);
        values[thread] = (T)thread + 1;
    }
    expand<<<1, THREADS>>>(filled, values, ends);
    increment<<<1, THREADS>>>(copied, filled, ends);
    EXPECT(cudaDeviceSynchronize() == cudaSuccess && filled[ends[0] - 1] == 0 && copied[ends[0] - 1] == 0);
    for (int thread = 0; thread < THREADS; thread++)
        for (int i = ends[thread]; i < ends[thread + 1]; i++)
            EXPECT(filled[i] == values[thread] && copied[i] == (T)(values[thread] + 1));
}

int main()
{
    check_ranges<unsigned char>();
    check_ranges<float>();
    check_ranges<long long>();

    unsigned *matrix = managed<unsigned>(SIDE * SIDE), expected[SIDE * SIDE];
    for (int i = 0; i < SIDE * SIDE; i++)
        expected[i] = matrix[i] = scramble(i);
    eliminate<<<1, SIDE>>>(matrix);
    for (int pivot = 0; pivot < SIDE; pivot++)
        for (int row = pivot + 1; row < SIDE; row++)
            for (int column = pivot + 1; column < SIDE; column++)
                expected[row * SIDE + column] -= 3 * expected[pivot * SIDE + column];
    EXPECT(cudaDeviceSynchronize() == cudaSuccess && memcmp(matrix, expected, sizeof expected) == 0);
}
