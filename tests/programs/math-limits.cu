// At zeros, poles, infinities and NaN, maths functions give what a GPU gives, in both precisions.
#include <cmath>

#include "tabulate.cuh"

// clang-format off
#define UNARY(X) \
    X(acos(x)) X(acosh(x)) X(asin(x)) X(asinh(x)) X(atan(x)) X(atanh(x)) X(cbrt(x)) X(ceil(x)) X(cos(x)) X(cosh(x)) \
    X(cospi(x)) X(cyl_bessel_i0(x)) X(cyl_bessel_i1(x)) X(erf(x)) X(erfc(x)) X(erfcinv(x)) X(erfcx(x)) X(erfinv(x)) \
    X(exp(x)) X(exp10(x)) X(exp2(x)) X(expm1(x)) X(floor(x)) X(ilogb(x)) X(j0(x)) X(j1(x)) X(lgamma(x)) X(llrint(x)) \
    X(llround(x)) X(log(x)) X(log10(x)) X(log1p(x)) X(log2(x)) X(logb(x)) X(normcdf(x)) X(normcdfinv(x)) X(rcbrt(x)) \
    X(rint(x)) X(round(x)) X(rsqrt(x)) X(sin(x)) X(sinh(x)) X(sinpi(x)) X(sqrt(x)) X(tan(x)) X(tanh(x)) X(tgamma(x)) \
    X(trunc(x)) X(y0(x)) X(y1(x)) X(jn(-1, x)) X(yn(-1, x)) X(pow(x, 3)) \
    X(ldexp(x, 2)) X(frexp(x, &whole)) X((frexp(x, &whole), whole)) X(modf(x, &part)) \
    X((remquo(x * 7, Real(1), &whole), isfinite(x) ? whole : 0)) \
    X((remquo(x * 7, Real(-0.3), &whole), isfinite(x) ? whole : 0)) X(__expf(x)) X(__exp10f(x)) X(__logf(x)) \
    X(__log2f(x)) X(__log10f(x)) X(__sinf(x)) X(__cosf(x)) X(__tanf(x)) X(__saturatef(x)) X(__frsqrt_rn(x))
// clang-format on
// clang-format off
#define BINARY(X) \
    X(atan2(x, y)) X(copysign(x, y)) X(fdim(x, y)) X(fmax(x, y)) X(fmin(x, y)) X(fmod(x, y)) X(hypot(x, y)) \
    X(pow(x, y)) X(remainder(x, y)) X(rhypot(x, y)) X(__fdividef(x, y)) X(__powf(x, y)) X(norm3d(x, y, 1)) \
    X(rnorm4d(x, y, 1, 0))
// clang-format on

constexpr int COUNT = 11;
__constant__ float landmarks[COUNT] = {0.f, -0.f, 0.5f, -0.5f, 1, -1, 3, -3, INFINITY, -INFINITY, NAN};

#define KEEP(...)                                                                                                      \
    out[threadIdx.x] = (double)(__VA_ARGS__);                                                                          \
    out += blockDim.x;

template <class Real> __global__ void unary(double *out)
{
    Real x = landmarks[threadIdx.x], part;
    int whole;
    UNARY(KEEP)
}

template <class Real> __global__ void binary(double *out)
{
    Real x = landmarks[threadIdx.x / COUNT], y = landmarks[threadIdx.x % COUNT];
    BINARY(KEEP)
}

void print(void (*kernel)(double *), int columns, const std::vector<const char *> &names)
{
    std::vector<double> values(columns * names.size());
    double *out = zeros<double>(values.size());
    kernel<<<1, columns>>>(out);
    cudaMemcpy(values.data(), out, values.size() * sizeof(double), cudaMemcpyDeviceToHost);
    for (size_t i = 0; i < values.size(); i++) {
        if (i % COUNT == 0)
            printf("\n%s:", names[i / columns]);
        printf(" %.4g", std::isnan(values[i]) ? NAN : values[i]);
    }
    printf("\n");
}

int main()
{
    print(unary<float>, COUNT, {UNARY(NAME)});
    print(unary<double>, COUNT, {UNARY(NAME)});
    print(binary<float>, COUNT * COUNT, {BINARY(NAME)});
    print(binary<double>, COUNT * COUNT, {BINARY(NAME)});
}
