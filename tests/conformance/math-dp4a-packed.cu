// dp4a, dp2a and the common packed-byte intrinsics on hand-picked operands.
#include <cstdio>

__global__ void k(unsigned a, unsigned b)
{
    printf("dp4a %d %u, dp2a %d %u\n", __dp4a((int)a, (int)b, 10), __dp4a(a, b, 10u), __dp2a_lo((int)a, (int)b, 0),
           __dp2a_hi(a, b, 0u));
    printf("packed %08x %08x %08x %08x %08x %08x %08x\n", __vadd2(a, b), __vaddus4(a, b), __vsubss4(a, b),
           __vabsdiffu4(a, b), __vcmpeq4(a, b), __vmaxu4(a, b), __vavgu4(a, b));
}

int main()
{
    k<<<1, 1>>>(0x01020304, 0x05020708);
    k<<<1, 1>>>(0x80ff7f01, 0x80017fff);
    k<<<1, 1>>>(0xffffffff, 0x7f80fe02);
    cudaDeviceSynchronize();
}
