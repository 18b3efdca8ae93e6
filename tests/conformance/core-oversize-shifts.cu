// Run-time shift counts of the operand's width or more clamp, where x86 scalar shifts wrap.
#include <cstdio>

__global__ void k(unsigned u, int s, unsigned long long w, unsigned n)
{
    printf("%3u: %08x %08x %08x %016llx %016llx mask %08x\n", n, u << n, u >> n, s >> n, w << n, (long long)w >> n,
           (1u << n) - 1);
}

int main()
{
    for (unsigned n : {0, 1, 31, 32, 33, 63, 64, 65, 256})
        k<<<1, 1>>>(0x80000001u, -256, 0x8000000000000003ull, n);
    cudaDeviceSynchronize();
}
