/* half_functions.h: arithmetic, comparisons and maths on the types of half_types.h, whose parameters it ends. */

/* Each function has a twin for pairs. In `value`, __a, __b and __c are the operands as floats. */
#define __WARPCC_UNARY(qualifiers, name, twin, value)                                                                  \
    qualifiers _Half name(_Half __p)                                                                                   \
    {                                                                                                                  \
        float __a = __widened(__p);                                                                                    \
        return __narrowed(value);                                                                                      \
    }                                                                                                                  \
    qualifiers _Half2 twin(_Half2 __p) { return {name(__p.x), name(__p.y)}; }

#define __WARPCC_BINARY(name, twin, value)                                                                             \
    __WARPCC_INLINE _Half name(_Half __p, _Half __q)                                                                   \
    {                                                                                                                  \
        float __a = __widened(__p), __b = __widened(__q);                                                              \
        return __narrowed(value);                                                                                      \
    }                                                                                                                  \
    __WARPCC_INLINE _Half2 twin(_Half2 __p, _Half2 __q) { return {name(__p.x, __q.x), name(__p.y, __q.y)}; }

#define __WARPCC_FUSED(suffix, value)                                                                                  \
    __WARPCC_INLINE _Half __hfma##suffix(_Half __p, _Half __q, _Half __r)                                              \
    {                                                                                                                  \
        float __a = __warpcc::__fma_to_odd(__widened(__p), __widened(__q), __widened(__r));                            \
        return __narrowed(value);                                                                                      \
    }                                                                                                                  \
    __WARPCC_INLINE _Half2 __hfma2##suffix(_Half2 __p, _Half2 __q, _Half2 __r)                                         \
    {                                                                                                                  \
        return {__hfma##suffix(__p.x, __q.x, __r.x), __hfma##suffix(__p.y, __q.y, __r.y)};                             \
    }

/* A GPU fuses a product of halves with a sum, unless either is an _rn form. The kernel compiler does so on _Float16. */
#if defined(__CUDA_ARCH__) && __WARPCC_FUSES
#define __WARPCC_FUSABLE(name, twin, value)                                                                            \
    __WARPCC_INLINE _Half name(_Half __p, _Half __q)                                                                   \
    {                                                                                                                  \
        _Float16 __a = __builtin_bit_cast(_Float16, __p.__x), __b = __builtin_bit_cast(_Float16, __q.__x);             \
        return _Raw{__builtin_bit_cast(unsigned short, (_Float16)(value))};                                            \
    }                                                                                                                  \
    __WARPCC_INLINE _Half2 twin(_Half2 __p, _Half2 __q) { return {name(__p.x, __q.x), name(__p.y, __q.y)}; }
#else
#define __WARPCC_FUSABLE __WARPCC_BINARY
#endif

#define __WARPCC_ARITHMETIC(name, value)                                                                               \
    __WARPCC_FUSABLE(__h##name, __h##name##2, value)                                                                   \
    __WARPCC_BINARY(__h##name##_rn, __h##name##2_rn, value)                                                            \
    __WARPCC_BINARY(__h##name##_sat, __h##name##2_sat, __warpcc::__within_unit(value))

#define __WARPCC_EXTREME(name, choose)                                                                                 \
    __WARPCC_BINARY(__h##name, __h##name##2, __warpcc::choose(__a, __b))                                               \
    __WARPCC_BINARY(__h##name##_nan, __h##name##2_nan, __a != __a || __b != __b ? NAN : __warpcc::choose(__a, __b))

__WARPCC_ARITHMETIC(add, __a + __b)
__WARPCC_ARITHMETIC(sub, __a - __b)
__WARPCC_ARITHMETIC(mul, (__a * __b))
__WARPCC_BINARY(__hdiv, __h2div, __a / __b)
__WARPCC_EXTREME(min, __least)
__WARPCC_EXTREME(max, __greatest)
__WARPCC_FUSED(, __a)
__WARPCC_FUSED(_sat, __warpcc::__within_unit(__a))
__WARPCC_FUSED(_relu, __a <= 0 ? 0.F : __a)
__WARPCC_UNARY(__WARPCC_INLINE, __hneg, __hneg2, -__a)
__WARPCC_UNARY(__WARPCC_INLINE, __habs, __habs2, fabsf(__a))

/* a * b + c, on complex numbers. */
__WARPCC_INLINE _Half2 __hcmadd(_Half2 __a, _Half2 __b, _Half2 __c)
{
    return {__hfma(__hneg(__a.y), __b.y, __hfma(__a.x, __b.x, __c.x)),
            __hfma(__a.y, __b.x, __hfma(__a.x, __b.y, __c.y))};
}

/* For pairs a comparison gives a pair of ones and zeros, a mask, or whether it holds for both. */
#define __WARPCC_COMPARISON(name, holds)                                                                               \
    __WARPCC_INLINE bool __h##name(_Half __p, _Half __q)                                                               \
    {                                                                                                                  \
        float __a = __widened(__p), __b = __widened(__q);                                                              \
        return holds;                                                                                                  \
    }                                                                                                                  \
    __WARPCC_INLINE _Half2 __h##name##2(_Half2 __p, _Half2 __q)                                                        \
    {                                                                                                                  \
        return {__narrowed(__h##name(__p.x, __q.x)), __narrowed(__h##name(__p.y, __q.y))};                             \
    }                                                                                                                  \
    __WARPCC_INLINE unsigned __h##name##2_mask(_Half2 __p, _Half2 __q)                                                 \
    {                                                                                                                  \
        return (__h##name(__p.x, __q.x) ? 0xffffU : 0) | (__h##name(__p.y, __q.y) ? 0xffff0000 : 0);                   \
    }                                                                                                                  \
    __WARPCC_INLINE bool __hb##name##2(_Half2 __p, _Half2 __q) { return __h##name##2_mask(__p, __q) == ~0U; }

/* The forms with a u also hold for NaNs. */
#define __WARPCC_OPPOSITES(name, opposite, holds)                                                                      \
    __WARPCC_COMPARISON(name, holds) __WARPCC_COMPARISON(opposite##u, !(holds))

__WARPCC_OPPOSITES(eq, ne, __a == __b)
__WARPCC_OPPOSITES(ne, eq, (__a < __b || __a > __b))
__WARPCC_OPPOSITES(lt, ge, __a < __b)
__WARPCC_OPPOSITES(le, gt, __a <= __b)
__WARPCC_OPPOSITES(gt, le, __a > __b)
__WARPCC_OPPOSITES(ge, lt, __a >= __b)

__WARPCC_INLINE bool __hisnan(_Half __h) { return __hneu(__h, __h); }
__WARPCC_INLINE _Half2 __hisnan2(_Half2 __h) { return __hneu2(__h, __h); }
__WARPCC_INLINE int __hisinf(_Half __h) { return (__widened(__h) == INFINITY) - (__widened(__h) == -INFINITY); }

#define __WARPCC_OPERATOR(Type, symbol, function)                                                                      \
    __WARPCC_INLINE Type operator symbol(const Type &__a, const Type &__b) { return function(__a, __b); }              \
    __WARPCC_INLINE Type &operator symbol## = (Type & __a, const Type &__b) { return __a = function(__a, __b); }
#define __WARPCC_STEP(Type, symbol, function, one)                                                                     \
    __WARPCC_INLINE Type &operator symbol(Type &__a) { return __a = function(__a, one); }                              \
    __WARPCC_INLINE Type operator symbol(Type &__a, int)                                                               \
    {                                                                                                                  \
        Type __before = __a;                                                                                           \
        symbol __a;                                                                                                    \
        return __before;                                                                                               \
    }
#define __WARPCC_RELATION(Type, symbol, function)                                                                      \
    __WARPCC_INLINE bool operator symbol(const Type &__a, const Type &__b) { return function(__a, __b); }
#define __WARPCC_ALL_OPERATORS(Type, both, two, one)                                                                   \
    __WARPCC_OPERATOR(Type, +, __hadd##two)                                                                            \
    __WARPCC_OPERATOR(Type, -, __hsub##two)                                                                            \
    __WARPCC_OPERATOR(Type, *, __hmul##two)                                                                            \
    __WARPCC_OPERATOR(Type, /, __h##two##div)                                                                          \
    __WARPCC_STEP(Type, ++, __hadd##two, one)                                                                          \
    __WARPCC_STEP(Type, --, __hsub##two, one)                                                                          \
    __WARPCC_RELATION(Type, ==, __h##both##eq##two)                                                                    \
    __WARPCC_RELATION(Type, !=, __h##both##neu##two)                                                                   \
    __WARPCC_RELATION(Type, <, __h##both##lt##two)                                                                     \
    __WARPCC_RELATION(Type, <=, __h##both##le##two)                                                                    \
    __WARPCC_RELATION(Type, >, __h##both##gt##two)                                                                     \
    __WARPCC_RELATION(Type, >=, __h##both##ge##two)                                                                    \
    __WARPCC_INLINE Type operator+(const Type &__a) { return __a; }                                                    \
    __WARPCC_INLINE Type operator-(const Type &__a) { return __hneg##two(__a); }

#if __WARPCC_OPERATORS
__WARPCC_ALL_OPERATORS(_Half, , , __narrowed(1))
#endif
#if __WARPCC_PAIR_OPERATORS
__WARPCC_ALL_OPERATORS(_Half2, b, 2, _Half2(__narrowed(1), __narrowed(1)))
#endif

#ifdef __CUDACC__

#define __WARPCC_MATHS(name, value) __WARPCC_UNARY(__device__ __forceinline__, h##name, h2##name, value)

__WARPCC_MATHS(ceil, ceilf(__a))
__WARPCC_MATHS(cos, cosf(__a))
__WARPCC_MATHS(exp, expf(__a))
__WARPCC_MATHS(exp10, exp10f(__a))
__WARPCC_MATHS(exp2, exp2f(__a))
__WARPCC_MATHS(floor, floorf(__a))
__WARPCC_MATHS(log, logf(__a))
__WARPCC_MATHS(log10, log10f(__a))
__WARPCC_MATHS(log2, log2f(__a))
__WARPCC_MATHS(rcp, 1 / __a)
__WARPCC_MATHS(rint, rintf(__a))
__WARPCC_MATHS(rsqrt, rsqrtf(__a))
__WARPCC_MATHS(sin, sinf(__a))
__WARPCC_MATHS(sqrt, sqrtf(__a))
__WARPCC_MATHS(tanh, tanhf(__a))
__WARPCC_MATHS(tanh_approx, tanhf(__a))
__WARPCC_MATHS(trunc, truncf(__a))

__WARPCC_SHUFFLES(_Half)
__WARPCC_SHUFFLES(_Half2)
__WARPCC_LDG(_Half)
__WARPCC_LDG(_Half2)

/* No CPU adds these types in memory, so a loop it is. */
#define __WARPCC_ATOMIC_ADD(Type, Bits, add)                                                                           \
    __WARPCC_UNLESS_DEFINED __WARPCC_DEVICE Type atomicAdd(Type *__address, Type __value)                              \
    {                                                                                                                  \
        Bits __seen = __warpcc::__reinterpret<Bits>(*__address), __expected;                                           \
        do {                                                                                                           \
            __expected = __seen;                                                                                       \
            Type __sum = add(__warpcc::__reinterpret<Type>(__expected), __value);                                      \
            __seen = atomicCAS((Bits *)__address, __expected, __warpcc::__reinterpret<Bits>(__sum));                   \
        } while (__seen != __expected);                                                                                \
        return __warpcc::__reinterpret<Type>(__seen);                                                                  \
    }

__WARPCC_ATOMIC_ADD(_Half, unsigned short, __hadd_rn)
__WARPCC_ATOMIC_ADD(_Half2, unsigned, __hadd2_rn)

#endif

#undef __WARPCC_ATOMIC_ADD
#undef __WARPCC_MATHS
#undef __WARPCC_ALL_OPERATORS
#undef __WARPCC_RELATION
#undef __WARPCC_STEP
#undef __WARPCC_OPERATOR
#undef __WARPCC_OPPOSITES
#undef __WARPCC_COMPARISON
#undef __WARPCC_EXTREME
#undef __WARPCC_ARITHMETIC
#undef __WARPCC_FUSABLE
#undef __WARPCC_FUSED
#undef __WARPCC_BINARY
#undef __WARPCC_UNARY
#undef __WARPCC_PAIR_OPERATORS
#undef __WARPCC_OPERATORS
#undef __WARPCC_CONVERSIONS
#undef __WARPCC_FUSES
#undef __WARPCC_NAME
#undef __narrowed
#undef __widened
#undef _OtherHalf
#undef _HalfFormat
#undef _Raw2
#undef _Raw
#undef _Half2
#undef _Half
