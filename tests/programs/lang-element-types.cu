// Contiguous, strided, reversed and scattered accesses, and shuffles, for elements of every width.
// vectorised: all
#include "../common.cuh"

template <class T> __global__ void mix(const T *in, T *out, unsigned n)
{
    __shared__ T cells[96];
    unsigned t = threadIdx.x, i = blockIdx.x * blockDim.x + t;
    cells[t] = i < n ? in[i] : T(1);
    __syncthreads();
    T other = __shfl_xor_sync(~0u, cells[95 - t], 5);
    if (i >= n)
        return;
    out[3 * i] = in[2 * i] - in[2 * i + 1] + other;
    out[3 * i + 1] = in[n - 1 - i] > in[i / 2] ? in[scramble(i) % n] : T(in[i] * 3);
}

template <class T> void run(const char *name)
{
    T *out = zeros<T>(3 * 288);
    mix<<<3, 96>>>(noise<T>(600, 250), out, unknown(271));
    show(name, (unsigned char *)out, 3 * 288 * sizeof(T));
}

int main()
{
    run<signed char>("signed char");
    run<unsigned char>("unsigned char");
    run<short>("short");
    run<long long>("long long");
    run<float>("float");
    run<double>("double");
}
