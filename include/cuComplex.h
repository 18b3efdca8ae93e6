/* cuComplex.h: complex numbers for C and CUDA. Functions on floats end in f. */
#ifndef CU_COMPLEX_H_
#define CU_COMPLEX_H_

#include <math.h>

#include "vector_types.h"

typedef float2 cuFloatComplex, cuComplex;
typedef double2 cuDoubleComplex;

#define __WARPCC_FUNCTION static __host__ __device__ __inline__

#define __WARPCC_COMPLEX(Complex, Real, f)                                                                             \
    __WARPCC_FUNCTION Complex make_##Complex(Real __re, Real __im)                                                     \
    {                                                                                                                  \
        Complex __z = {__re, __im};                                                                                    \
        return __z;                                                                                                    \
    }                                                                                                                  \
    __WARPCC_FUNCTION Real cuCreal##f(Complex __z) { return __z.x; }                                                   \
    __WARPCC_FUNCTION Real cuCimag##f(Complex __z) { return __z.y; }                                                   \
    __WARPCC_FUNCTION Real cuCabs##f(Complex __z) { return hypot##f(__z.x, __z.y); }                                   \
    __WARPCC_FUNCTION Complex cuConj##f(Complex __z) { return make_##Complex(__z.x, -__z.y); }                         \
    __WARPCC_FUNCTION Complex cuCadd##f(Complex __a, Complex __b)                                                      \
    {                                                                                                                  \
        return make_##Complex(__a.x + __b.x, __a.y + __b.y);                                                           \
    }                                                                                                                  \
    __WARPCC_FUNCTION Complex cuCsub##f(Complex __a, Complex __b)                                                      \
    {                                                                                                                  \
        return make_##Complex(__a.x - __b.x, __a.y - __b.y);                                                           \
    }                                                                                                                  \
    __WARPCC_FUNCTION Complex cuCmul##f(Complex __a, Complex __b)                                                      \
    {                                                                                                                  \
        return make_##Complex(__a.x * __b.x - __a.y * __b.y, __a.x * __b.y + __a.y * __b.x);                           \
    }                                                                                                                  \
    __WARPCC_FUNCTION Complex cuCfma##f(Complex __a, Complex __b, Complex __c)                                         \
    {                                                                                                                  \
        return make_##Complex(__c.x + __a.x * __b.x - __a.y * __b.y, __c.y + __a.x * __b.y + __a.y * __b.x);           \
    }                                                                                                                  \
    /* Both are first shrunk by the divisor's size, so that its square cannot overflow. */                             \
    __WARPCC_FUNCTION Complex cuCdiv##f(Complex __a, Complex __b)                                                      \
    {                                                                                                                  \
        Real __shrink = 1 / (fabs##f(__b.x) + fabs##f(__b.y));                                                         \
        Complex __conjugate = make_##Complex(__b.x * __shrink, -__b.y * __shrink);                                     \
        Complex __above = cuCmul##f(make_##Complex(__a.x * __shrink, __a.y * __shrink), __conjugate);                  \
        Real __below = __conjugate.x * __conjugate.x + __conjugate.y * __conjugate.y;                                  \
        return make_##Complex(__above.x / __below, __above.y / __below);                                               \
    }

__WARPCC_COMPLEX(cuFloatComplex, float, f)
__WARPCC_COMPLEX(cuDoubleComplex, double, )

__WARPCC_FUNCTION cuComplex make_cuComplex(float __re, float __im) { return make_cuFloatComplex(__re, __im); }
__WARPCC_FUNCTION cuDoubleComplex cuComplexFloatToDouble(cuComplex __z) { return make_cuDoubleComplex(__z.x, __z.y); }
__WARPCC_FUNCTION cuComplex cuComplexDoubleToFloat(cuDoubleComplex __z)
{
    return make_cuComplex((float)__z.x, (float)__z.y);
}

#undef __WARPCC_COMPLEX
#undef __WARPCC_FUNCTION

#endif
