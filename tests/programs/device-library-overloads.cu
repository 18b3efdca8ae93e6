// Overloads have nvcc's types on both sides, and the lesser-used headers and atomics do their work.
#include <cuComplex.h>
#include <cuda_fp8.h>
#include <math_constants.h>

#include <algorithm>
#include <cstdio>
#include <type_traits>

#define HAS_TYPE(expression, Type) static_assert(std::is_same<decltype(expression), Type>::value, #expression)

using namespace std;

__host__ __device__ void both_sides(const char *side, float x, int n)
{
    HAS_TYPE(min(n, 1U), unsigned);
    HAS_TYPE(max(1L, 1UL), unsigned long);
    HAS_TYPE(max(x, 1.0), double);
    HAS_TYPE(min(x, x), float);
    HAS_TYPE(min(n, n), int);
    HAS_TYPE(abs(x), float);
    HAS_TYPE(exp2(x), float);
    HAS_TYPE(fmax(x, x), float);
    HAS_TYPE(rsqrt(x), float);
    HAS_TYPE(sqrt(n), double);
    printf("%s: %u %d %lld %g\n", side, min(-n, 7U), max(-n, 1), llmin(n, 2), abs(-x));
    printf("%s: %.5g %.5g %.5g %.5g %.5g\n", side, rsqrtf(x), rcbrt(x), sinpif(x), cospi(1.0 * x), erfcx(x * 40.0));
    printf("%s: %.12g %.12g %.12g %.12g\n", side, erfinv(1.0 * x), erfcinv(x * 1e-200), normcdf(-9.0 * x),
           normcdfinv(1.0 * x));
    printf("%s: %g\n", side, (float)__nv_fp8_e8m0(-x));
    cuDoubleComplex z = cuCdiv(make_cuDoubleComplex(1e200, x * 1e200), cuConj(make_cuDoubleComplex(3e200, 4e200)));
    cuComplex w = cuCfmaf(cuComplexDoubleToFloat(z), make_cuComplex(2, n), make_cuComplex(1, -1));
    printf("%s: %.5g %.5g %.5g\n", side, cuCrealf(w), cuCimagf(w), cuCabs(z));
    printf("%s: %g %g %g\n", side, (float)(__half(x) * __half(n)), (float)__nv_bfloat16(x),
           (float)__float2half_ru(x * 1e-6f));
}

struct Totals {
    double real;
    long long least;
    unsigned wrapping[2];
    unsigned short narrow;
    __half half;
    __nv_bfloat162 pair;
    float4 vector;
};

__device__ Totals totals;

__global__ void update()
{
    atomicAdd_system(&totals.real, 0.5);
    atomicMin_block(&totals.least, -(1LL << threadIdx.x));
    atomicInc_block(&totals.wrapping[0], 6);
    atomicDec_system(&totals.wrapping[1], 6);
    atomicCAS(&totals.narrow, (unsigned short)0, (unsigned short)0xbeef);
    atomicAdd(&totals.half, __half(2));
    atomicAdd(&totals.pair, __floats2bfloat162_rn(1, -2));
    __stcs(&totals.vector, make_float4(1, 2, 3, 4));
}

__global__ void report(float x, int n, const Totals *t)
{
    both_sides("device", x, n);
    printf("%g %lld %u %u %x\n", __ldg(&t->real), __ldcg(&t->least), __ldcv(&t->wrapping[0]), t->wrapping[1],
           t->narrow);
    printf("%g %g %g\n", (float)__ldg(&t->half), __high2float(t->pair), __ldcv(&t->vector).z);
    printf("%x %x %llx %.17g\n", __float_as_uint(CUDART_NAN_F), __float_as_uint(CUDART_PI_F),
           __double_as_longlong(CUDART_NAN), CUDART_LN2_LO);
    __shared__ int shared[2];
    printf("%d\n", __cvta_shared_to_generic((unsigned)__cvta_generic_to_shared(shared) + 4) == shared + 1);
}

int main()
{
    both_sides("host", 0.3f, 3);
    Totals *address;
    cudaGetSymbolAddress((void **)&address, totals);
    update<<<1, 40>>>();
    report<<<1, 1>>>(0.3f, 3, address);
    return cudaDeviceSynchronize();
}
