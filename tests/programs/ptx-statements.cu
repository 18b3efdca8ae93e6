// What reaches beyond one PTX instruction: scopes, labels, carries, constraints, and PTX that never runs.
// vectorised: all
// flags: -arch=sm_80
#include "../common.cuh"

__device__ unsigned add_cc(unsigned a, unsigned b)
{
    asm volatile("add.cc.u32 %0, %0, %1;" : "+r"(a) : "r"(b));
    return a;
}

__device__ unsigned addc_cc(unsigned a, unsigned b)
{
    asm volatile("addc.cc.u32 %0, %0, %1;" : "+r"(a) : "r"(b));
    return a;
}

__global__ void carries_cross_functions(unsigned *out)
{
    unsigned t = threadIdx.x, limbs[4];
#pragma unroll
    for (unsigned i = 0; i < 4; i++)
        limbs[i] = i == 0 ? add_cc(scramble(t), ~0U / 2) : addc_cc(scramble(t + i), ~scramble(t + i) - t % 2);
    out[t] = limbs[0] + 3 * limbs[1] + 5 * limbs[2] + 7 * limbs[3];
}

__global__ void scopes_cross_statements(unsigned *out)
{
    unsigned t = threadIdx.x, result = 7;
    asm volatile(".reg .u32 kept<3>;");
    asm volatile("{ .reg .pred %odd;");
    asm volatile("and.b32 kept2, %0, 1; setp.ne.u32 %%odd, kept2, 0;" ::"r"(t));
    asm volatile("{ .reg .u32 kept2; mov.u32 kept2, 100; /* hidden */ @%%odd add.u32 %0, %0, kept2; }" : "+r"(result));
    asm volatile("}");
    asm volatile("mad.lo.u32 %0, kept2, 1000, %0; // the outer one\n" : "+r"(result));
    out[t] = result;
}

__device__ __forceinline__ unsigned collatz_steps(unsigned n)
{
    unsigned steps;
    asm("{ .reg .pred p; .reg .u32 n, bit; mov.u32 n, %1; mov.u32 %0, 0;\n"
        "AGAIN: setp.le.u32 p, n, 1; @p bra DONE;\n"
        "  add.u32 %0, %0, 1; and.b32 bit, n, 1; setp.eq.u32 p, bit, 0;\n"
        "  @p shr.u32 n, n, 1; @!p mad.lo.u32 n, n, 3, 1; bra AGAIN;\n"
        "DONE: }"
        : "=&r"(steps)
        : "r"(n));
    return steps;
}

__global__ void labels_are_local(unsigned *out)
{
    out[threadIdx.x] = collatz_steps(threadIdx.x) * 1000 + collatz_steps(threadIdx.x + 64);
    asm volatile("{ .reg .pred p; setp.eq.u32 p, %0, 3; @p exit; }" ::"r"(threadIdx.x) : "memory");
    out[threadIdx.x] += 1000000;
}

template <int Shift> __global__ void constants_and_dead_code(unsigned *out)
{
    unsigned t = threadIdx.x;
    asm volatile("" : "+r"(t)::"memory");
    asm("{ .reg .v2 .u32 v; mov.v2.u32 v, {%0, %1}; shl.b32 v.x, v.x, %1 + 1; add.u32 %0, v.x, v.y; }"
        : "+r"(t)
        : "n"(Shift));
    unsigned left, right;
    asm("shl.b32 %0, 1, %2; shr.s32 %1, -8, %2;" : "=r"(left), "=r"(right) : "n"(29 + Shift));
    if (Shift < 0)
        asm volatile("no.such.instruction;");
    out[threadIdx.x] = t + left + ~right; // Both have had all their bits shifted out.
}

// The approximate instructions are held to their error bounds, each with a bit of the result.
__global__ void approximations(unsigned *out)
{
    float x = 0.25F + threadIdx.x / 32.0F, y;
    unsigned good = 0;
#define CHECK(instruction, exact)                                                                                      \
    asm(instruction : "=f"(y) : "f"(x));                                                                               \
    good = good * 2 + (fabs(y - (exact)) < 2e-5 * fmax(1.0, fabs(exact)));
    CHECK("ex2.approx.ftz.f32 %0, %1;", exp2((double)x))
    CHECK("lg2.approx.f32 %0, %1;", log2((double)x))
    CHECK("sin.approx.f32 %0, %1;", sin((double)x))
    CHECK("cos.approx.ftz.f32 %0, %1;", cos((double)x))
    CHECK("tanh.approx.f32 %0, %1;", tanh((double)x))
    CHECK("rcp.approx.ftz.f32 %0, %1;", 1.0 / x)
    CHECK("rsqrt.approx.f32 %0, %1;", 1 / sqrt((double)x))
    CHECK("sqrt.approx.f32 %0, %1;", sqrt((double)x))
    CHECK("div.approx.f32 %0, 3.0, %1;", 3.0 / x)
    CHECK("div.full.f32 %0, %1, 7.0;", x / 7.0)
    out[threadIdx.x] = good;
}

#define RUN(kernel) (kernel<<<1, 64>>>(out), show(#kernel, out, 64))

int main()
{
    unsigned *out = zeros<unsigned>(64);
    RUN(carries_cross_functions);
    RUN(scopes_cross_statements);
    RUN(labels_are_local);
    RUN(constants_and_dead_code<3>);
    RUN(approximations);
}
