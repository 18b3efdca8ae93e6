// Per-thread arrays with divergent indices, byte-level aliasing and a large frame in a full block.
#include "../common.cuh"

#include <cstring>

__global__ void sortLocal(unsigned *out)
{
    unsigned t = threadIdx.x, a[24], x = t + 1;
    int n = 1 + t % 24;
    for (int i = 0; i < n; i++) {
        x = x * 1664525 + 1013904223;
        int j = i;
        for (; j > 0 && a[j - 1] > x; j--)
            a[j] = a[j - 1];
        a[j] = x;
    }
    unsigned straddle = 0;
    if (n > 1)
        memcpy(&straddle, (char *)a + 1 + t % 3, 4);
    // NOLINTNEXTLINE(clang-analyzer-core.UndefinedBinaryOperatorResult): n is at least 1
    out[t] = a[n / 2] ^ straddle;
}

__global__ void bigFrame(unsigned *out)
{
    unsigned t = threadIdx.x, a[2048];
    for (int i = 0; i < 2048; i++)
        a[(i * 5 + t) % 2048] = i ^ t;
    __syncthreads();
    unsigned p = t;
    for (int i = 0; i < 20; i++)
        p = a[(p + i) % 2048];
    out[t] = p;
}

int main()
{
    unsigned *out = zeros<unsigned>(1024);
    sortLocal<<<1, 100>>>(out);
    show("sort", out, 100);
    bigFrame<<<1, 1024>>>(out);
    show("frame", out, 1024);
}
