// Padded, aligned and large structs as kernel arguments: captured at launch, and private to each thread.
#include "../common.cuh"

struct Mixed {
    char c;
    double d;
    short s[3];
    bool flag;
    unsigned lo : 3, hi : 9;
};

struct alignas(32) Big {
    int v[700];
};

__device__ __noinline__ Mixed bump(Mixed m, int by)
{
    m.s[by % 3] += by;
    m.d *= 2;
    m.lo += by;
    return m;
}

__global__ void k(char a, Mixed m, float3 f, Big big, long long z, int *out)
{
    int t = threadIdx.x;
    big.v[t % 5] += t;
    Mixed r = bump(m, t);
    out[t] = a + r.c + (int)r.d + r.s[t % 3] + m.s[t % 3] + r.flag + r.lo * r.hi + (int)f.z + big.v[t % 5] +
             big.v[699 - t] + (z >> 40);
}

int main()
{
    Big big;
    for (int i = 0; i < 700; i++)
        big.v[i] = i * 3;
    Mixed m = {-5, 2.5, {10, 20, 30}, true, 5, 300};
    int *out = zeros<int>(80);
    k<<<1, 40>>>(1, m, make_float3(1, 2, 3), big, 7ll << 40, out);
    big.v[699] = -99999;
    m.flag = false;
    k<<<1, 40>>>(1, m, make_float3(1, 2, 3), big, 7ll << 40, out + 40);
    show("first", out, 40);
    show("second", out + 40, 40);
}
