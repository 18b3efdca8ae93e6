// Integer division by zero and INT_MIN / -1 never trap; the unspecified quotients are not printed.
#include "../common.cuh"

#include <climits>

template <class T> __global__ void k(T *out, T *sink, T lowest)
{
    int t = threadIdx.x;
    T d = t % 4 - 1;
    if (d != 0)
        out[t] = 1000 / d + 1000 % d;
    else
        out[t] = 7;
    // NOLINTNEXTLINE(clang-analyzer-core.DivideZero): that is the test
    sink[t] = (T)(t + 1) / d + (T)(t + 5) % d;
    sink[40 + t] = lowest / d;
    sink[80 + t] = lowest % d;
}

template <class T> void run(const char *name, T lowest)
{
    T *out = zeros<T>(40);
    k<<<1, 40>>>(out, zeros<T>(120), lowest);
    show(name, out, 40);
}

int main()
{
    run<int>("int", INT_MIN);
    run<unsigned>("unsigned", 0);
    run<long long>("long long", LLONG_MIN);
    TRY(cudaDeviceSynchronize());
}
