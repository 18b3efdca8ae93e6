/* cutil_math.h: arithmetic on float, int and uint vectors of two to four elements, for host and device code. */
#ifndef CUTIL_MATH_H
#define CUTIL_MATH_H

#include <cuda_runtime.h>

#include <math.h>
#include <stdlib.h>

typedef unsigned int uint;
typedef unsigned short ushort;

/* No one SDK had all of these, so programs define some themselves. A template gives way to a plain function. */
#if __cplusplus >= 201103L
#define CUTIL_INLINE template <class = void> inline __host__ __device__
#else
#define CUTIL_INLINE inline __host__ __device__
#endif

#ifndef __CUDACC__
/* The parentheses keep out macros of the same names. */
CUTIL_INLINE int(min)(int a, int b) { return a < b ? a : b; }
CUTIL_INLINE int(max)(int a, int b) { return a > b ? a : b; }
CUTIL_INLINE float rsqrtf(float x) { return 1 / sqrtf(x); }
#endif

/* Scalars */

#define CUTIL_LEAST(a, b) ((a) < (b) ? (a) : (b))
#define CUTIL_GREATEST(a, b) ((a) > (b) ? (a) : (b))

CUTIL_INLINE float clamp(float x, float low, float high) { return fmaxf(low, fminf(x, high)); }
CUTIL_INLINE int clamp(int x, int low, int high) { return CUTIL_GREATEST(low, CUTIL_LEAST(x, high)); }
CUTIL_INLINE uint clamp(uint x, uint low, uint high) { return CUTIL_GREATEST(low, CUTIL_LEAST(x, high)); }
CUTIL_INLINE float lerp(float a, float b, float t) { return a + t * (b - a); }
CUTIL_INLINE float fracf(float x) { return x - floorf(x); }

CUTIL_INLINE float smoothstep(float from, float to, float x)
{
    float t = clamp((x - from) / (to - from), 0.0f, 1.0f);
    return t * t * (3 - 2 * t);
}

/* A function that works element by element is a signature and one of these forms, in which `e` is the element, the
 * parameters a, b and c are vectors, and s and t are scalars. */
// clang-format off
#define CUTIL_A(f, e) f(a.e)
#define CUTIL_AB(f, e) f(a.e, b.e)
#define CUTIL_ABC(f, e) f(a.e, b.e, c.e)
#define CUTIL_ABS(f, e) f(a.e, b.e, s)
#define CUTIL_AST(f, e) f(a.e, s, t)
#define CUTIL_S(f, e) f(s)
#define CUTIL_A_OP_B(op, e) a.e op b.e
#define CUTIL_A_OP_S(op, e) a.e op s
#define CUTIL_S_OP_A(op, e) s op a.e

#define CUTIL_EACH_2(form, f) form(f, x), form(f, y)
#define CUTIL_EACH_3(form, f) CUTIL_EACH_2(form, f), form(f, z)
#define CUTIL_EACH_4(form, f) CUTIL_EACH_3(form, f), form(f, w)
#define CUTIL_MAP(T, n, signature, form, f) CUTIL_INLINE T##n signature { return make_##T##n(CUTIL_EACH_##n(form, f)); }

#define CUTIL_SUM_2(v) (v.x + v.y)
#define CUTIL_SUM_3(v) (CUTIL_SUM_2(v) + v.z)
#define CUTIL_SUM_4(v) (CUTIL_SUM_3(v) + v.w)

#define CUTIL_OPERATOR(T, n, op)                                                                                       \
    CUTIL_MAP(T, n, operator op(T##n a, T##n b), CUTIL_A_OP_B, op)                                                     \
    CUTIL_MAP(T, n, operator op(T##n a, T s), CUTIL_A_OP_S, op)                                                        \
    CUTIL_MAP(T, n, operator op(T s, T##n a), CUTIL_S_OP_A, op)                                                        \
    CUTIL_INLINE void operator op##=(T##n &a, T##n b) { a = a op b; }                                                  \
    CUTIL_INLINE void operator op##=(T##n &a, T s) { a = a op s; }

#define CUTIL_ANY_VECTOR(T, n, Other, Third)                                                                           \
    CUTIL_MAP(T, n, make_##T##n(T s), CUTIL_S, T)                                                                      \
    CUTIL_MAP(T, n, make_##T##n(Other##n a), CUTIL_A, T)                                                               \
    CUTIL_MAP(T, n, make_##T##n(Third##n a), CUTIL_A, T)                                                               \
    CUTIL_OPERATOR(T, n, +)                                                                                            \
    CUTIL_OPERATOR(T, n, -)                                                                                            \
    CUTIL_OPERATOR(T, n, *)                                                                                            \
    CUTIL_OPERATOR(T, n, /)                                                                                            \
    CUTIL_MAP(T, n, clamp(T##n a, T##n b, T##n c), CUTIL_ABC, clamp)                                                   \
    CUTIL_MAP(T, n, clamp(T##n a, T s, T t), CUTIL_AST, clamp)                                                         \
    CUTIL_INLINE T dot(T##n a, T##n b) { T##n products = a * b; return CUTIL_SUM_##n(products); }

#define CUTIL_INTEGER_VECTOR(T, n, Other)                                                                              \
    CUTIL_ANY_VECTOR(T, n, Other, float)                                                                               \
    CUTIL_MAP(T, n, (min)(T##n a, T##n b), CUTIL_AB, CUTIL_LEAST)                                                      \
    CUTIL_MAP(T, n, (max)(T##n a, T##n b), CUTIL_AB, CUTIL_GREATEST)

#define CUTIL_VECTORS(n)                                                                                               \
    CUTIL_INTEGER_VECTOR(uint, n, int)                                                                                 \
    CUTIL_INTEGER_VECTOR(int, n, uint)                                                                                 \
    CUTIL_MAP(int, n, operator-(int##n a), CUTIL_A, -)                                                                 \
    CUTIL_MAP(int, n, abs(int##n a), CUTIL_A, abs)                                                                     \
    CUTIL_ANY_VECTOR(float, n, int, uint)                                                                              \
    CUTIL_MAP(float, n, operator-(float##n a), CUTIL_A, -)                                                             \
    CUTIL_MAP(float, n, fabs(float##n a), CUTIL_A, fabsf)                                                              \
    CUTIL_MAP(float, n, floor(float##n a), CUTIL_A, floorf)                                                            \
    CUTIL_MAP(float, n, floorf(float##n a), CUTIL_A, floorf)                                                           \
    CUTIL_MAP(float, n, fracf(float##n a), CUTIL_A, fracf)                                                             \
    CUTIL_MAP(float, n, fminf(float##n a, float##n b), CUTIL_AB, fminf)                                                \
    CUTIL_MAP(float, n, fmaxf(float##n a, float##n b), CUTIL_AB, fmaxf)                                                \
    CUTIL_MAP(float, n, fmodf(float##n a, float##n b), CUTIL_AB, fmodf)                                                \
    CUTIL_MAP(float, n, lerp(float##n a, float##n b, float s), CUTIL_ABS, lerp)                                        \
    CUTIL_MAP(float, n, smoothstep(float##n a, float##n b, float##n c), CUTIL_ABC, smoothstep)                         \
    CUTIL_INLINE float length(float##n a) { return sqrtf(dot(a, a)); }                                                 \
    CUTIL_INLINE float##n normalize(float##n a) { return a * rsqrtf(dot(a, a)); }                                      \
    CUTIL_INLINE float##n reflect(float##n ray, float##n normal) { return ray - 2.0f * normal * dot(normal, ray); }

/* A vector loses its last element, or gains one that is 0 unless it is given. */
#define CUTIL_RESIZE(T, shorter, longer)                                                                               \
    CUTIL_MAP(T, shorter, make_##T##shorter(T##longer a), CUTIL_A, T)                                                  \
    CUTIL_INLINE T##longer make_##T##longer(T##shorter a, T last = 0)                                                  \
    { return make_##T##longer(CUTIL_EACH_##shorter(CUTIL_A, T), last); }

CUTIL_VECTORS(2)
CUTIL_VECTORS(3)
CUTIL_VECTORS(4)
CUTIL_RESIZE(float, 2, 3)
CUTIL_RESIZE(float, 3, 4)
CUTIL_RESIZE(int, 2, 3)
CUTIL_RESIZE(int, 3, 4)
CUTIL_RESIZE(uint, 2, 3)
CUTIL_RESIZE(uint, 3, 4)
// clang-format on

CUTIL_INLINE float3 cross(float3 a, float3 b)
{
    return make_float3(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}

#endif
