// Integer intrinsics at their edge cases: zero inputs, 24-bit products, funnel shifts and byte permutes.
#include <cstdio>

__global__ void k(unsigned a, unsigned b)
{
    unsigned long long w = (unsigned long long)a << 32 | b;
    printf("%08x %08x\n", a, b);
    printf("  count %d %d %d %d %d %d, reverse %08x %016llx\n", __clz(a), __clzll(w), __ffs(a), __ffsll(w), __popc(a),
           __popcll(w), __brev(a), __brevll(w));
    printf("  multiply %08x %08x %08x %08x %016llx %016llx\n", __mul24(a, b), __umul24(a, b), __mulhi(a, b),
           __umulhi(a, b), __mul64hi(w, ~w), __umul64hi(w, ~w));
    printf("  funnel %08x %08x %08x %08x, permute %08x\n", __funnelshift_l(a, ~a, b), __funnelshift_lc(a, ~a, b),
           __funnelshift_r(a, ~a, b), __funnelshift_rc(a, ~a, b), __byte_perm(a, ~a, b));
    printf("  average %08x %08x %08x, sad %08x %08x, fns %d\n", __hadd((int)a, (int)b), __rhadd(a, b), __uhadd(a, b),
           __sad(a, b, 1), __usad(a, b, 1), __fns(a, 0, 3));
}

int main()
{
    k<<<1, 1>>>(0, 0);
    k<<<1, 1>>>(0x80000000u, 0xffffffffu);
    k<<<1, 1>>>(0x12f4a678u, 40);
    k<<<1, 1>>>(0x7f800001u, 0x0080d9a5u);
    cudaDeviceSynchronize();
}
