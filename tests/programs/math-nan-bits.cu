// Which NaN a float function gives for one that has a sign and a payload, and for an argument outside its domain.
#include "tabulate.cuh"

// clang-format off
#define FUNCTIONS(X) \
    X(acosf(x)) X(acoshf(x)) X(asinf(x)) X(asinhf(x)) X(atanf(x)) X(atanhf(x)) X(cbrtf(x)) X(ceilf(x)) X(cosf(x)) \
    X(coshf(x)) X(cospif(x)) X(cyl_bessel_i0f(x)) X(cyl_bessel_i1f(x)) X(erff(x)) X(erfcf(x)) X(erfcinvf(x)) \
    X(erfcxf(x)) X(erfinvf(x)) X(expf(x)) X(exp10f(x)) X(exp2f(x)) X(expm1f(x)) X(floorf(x)) X(j0f(x)) X(j1f(x)) \
    X(jnf(2, x)) X(lgammaf(x)) X(logf(x)) X(log10f(x)) X(log1pf(x)) X(log2f(x)) X(logbf(x)) X(nearbyintf(x)) \
    X(normcdff(x)) X(normcdfinvf(x)) X(rcbrtf(x)) X(rintf(x)) X(roundf(x)) X(rsqrtf(x)) X(sinf(x)) X(sinhf(x)) \
    X(sinpif(x)) X(sqrtf(x)) X(tanf(x)) X(tanhf(x)) X(tgammaf(x)) X(truncf(x)) X(y0f(x)) X(y1f(x)) X(ynf(2, x)) \
    X(ldexpf(x, 2)) X(scalbnf(x, 200)) X(frexpf(x, &whole)) X(modff(x, &part)) X((modff(x, &part), part)) \
    X((sincosf(x, &part, &other), part)) X((sincosf(x, &part, &other), other)) \
    X((sincospif(x, &part, &other), part)) X((__sincosf(x, &part, &other), other)) \
    X(atan2f(x, y)) X(fdimf(x, y)) X(fmaxf(x, y)) X(fminf(x, y)) X(fmodf(x, y)) X(hypotf(x, y)) X(powf(x, y)) \
    X(remainderf(x, y)) X(remquof(x, y, &whole)) X(rhypotf(x, y)) X(nextafterf(x, y)) X(norm3df(x, y, 1)) \
    X(rnorm4df(x, y, 1, 0)) X(fmaf(x, y, 1)) X(copysignf(x, y)) X(fabsf(x)) X(-x) X(-expf(x)) X(fabsf(x * y)) X(-(x + y)) \
    X(__expf(x)) X(__exp10f(x)) X(__logf(x)) X(__log2f(x)) X(__log10f(x)) X(__sinf(x)) X(__cosf(x)) X(__tanf(x)) \
    X(__powf(x, y)) X(__fdividef(x, y)) X(__frsqrt_rn(x)) X(__frcp_rz(x)) X(__fsqrt_ru(x)) X(__fdiv_rd(x, y)) \
    X(__fadd_ru(x, y)) X(__fmul_rz(x, y)) X(__fmaf_rz(x, y, 1)) X(__fadd_rn(x, y)) \
    X(__uint_as_float(__float_as_uint(x) ^ 0x80000000)) X(__uint_as_float(__float_as_uint(x) & 0x7fffffff))
// clang-format on

constexpr int COUNT = 5;
__constant__ unsigned arguments[COUNT][2] = {{0xffc12345, 0x40000000},
                                             {0x7fc12345, 0xffc54321},
                                             {0xff800000, 0x7f800000},
                                             {0xc0400000, 0},
                                             {0xc0200000, 0x3f000000}};

#define KEEP(...)                                                                                                      \
    out[threadIdx.x] = (__VA_ARGS__);                                                                                  \
    out += COUNT;

__global__ void evaluate(float *out)
{
    float x = __uint_as_float(arguments[threadIdx.x][0]), y = __uint_as_float(arguments[threadIdx.x][1]), part, other;
    int whole;
    FUNCTIONS(KEEP)
}

int main()
{
    const std::vector<const char *> names = {FUNCTIONS(NAME)};
    float *out = zeros<float>(COUNT * names.size());
    evaluate<<<1, COUNT>>>(out);
    std::vector<unsigned> results = download((unsigned *)out, COUNT * names.size());
    for (size_t row = 0; row < names.size(); row++) {
        printf("%s:", names[row]);
        for (size_t i = row * COUNT; i < (row + 1) * COUNT; i++)
            results[i] << 1 > 0xff000000 ? printf(" %x", results[i]) : printf(" -");
        printf("\n");
    }
}
