// flags: --extended-lambda -std=c++17
// Variadic kernel templates, extended lambdas with captures, and launches through macros and kernel pointers.
#include "../common.cuh"

#define LAUNCH(kernel, n, ...) kernel<<<((n) + 31) / 32, 32>>>(n, __VA_ARGS__)

template <class F, class... A> __global__ void forEach(int n, F f, A... a)
{
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n)
        f(i, a...);
}

template <class T, int N> __global__ void power(int n, T *p)
{
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i >= n)
        return;
    T r = 1;
    if constexpr (N > 0)
        for (int k = 0; k < N; k++)
            r *= p[i];
    p[i] = r;
}

struct Filler {
    int base;
    int *p;

    void run(int n)
    {
        auto f = [*this] __device__(int i) { p[i] = base + i; };
        LAUNCH(forEach, n, f);
    }
};

int main()
{
    int *out = zeros<int>(50), scale = 3;
    Filler{-20, out}.run(50);
    show("this", out, 50);
    auto both = [scale] __host__ __device__(int x) { return x * scale; };
    auto body = [=] __device__(int i, int a, char b) {
        int v = out[i];
        auto add = [&](auto d) { v += d; };
        add(a);
        add(b);
        out[i] = both(v);
    };
    LAUNCH(forEach, 50, body, 4, char(2));
    show("lambda", out, 50);
    void (*kernel)(int, int *) = power<int, 3>;
    LAUNCH(kernel, 50, out);
    show("pointer", out, 50);
    printf("host %d\n", both(5));
}
