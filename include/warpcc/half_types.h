/* half_types.h: a 16-bit floating-point type, its pair type, and their conversions.
 *
 * cuda_fp16.h and cuda_bf16.h each include this and half_functions.h, having defined:
 *   _Half, _Half2, _Raw, _Raw2   the types
 *   _HalfFormat                  their __warpcc::_Format
 *   _OtherHalf                   the other 16-bit type
 *   __WARPCC_NAME(before, after) a function's name with the type's in its middle
 *   __WARPCC_FUSES               1 if a GPU of compute capability 8.0 fuses the type's products and sums
 *   __WARPCC_CONVERSIONS, __WARPCC_OPERATORS, __WARPCC_PAIR_OPERATORS   1 unless the program has turned them off */

#define __WARPCC_FROM(Type)                                                                                            \
    __WARPCC_INLINE _Half(Type __value) : __x(_HalfFormat::__narrow(__warpcc::__to_odd(__value))) {}                   \
    __WARPCC_INLINE _Half &operator=(Type __value) { return *this = _Half(__value); }
#define __WARPCC_TO(Type)                                                                                              \
    __WARPCC_INLINE operator Type() const { return __warpcc::__saturate<Type>(truncf(_HalfFormat::__widen(__x))); }
#define __WARPCC_INTEGERS(define)                                                                                      \
    define(short) define(unsigned short) define(int) define(unsigned) define(long) define(unsigned long)               \
        define(long long) define(unsigned long long)

struct __align__(2) _Half {
    unsigned short __x;

    _Half() = default;
    __WARPCC_INLINE constexpr _Half(const _Raw &__raw) : __x(__raw.x) {}
    __host__ __device__ explicit _Half(_OtherHalf __other);
    __WARPCC_INLINE operator _Raw() const { return {__x}; }
    __WARPCC_INLINE operator _Raw() const volatile { return {__x}; }
    __WARPCC_INLINE _Half &operator=(const _Raw &__raw) { return *this = _Half(__raw); }
    __WARPCC_INLINE volatile _Half &operator=(const _Raw &__raw) volatile
    {
        __x = __raw.x;
        return *this;
    }
    __WARPCC_INLINE volatile _Half &operator=(const volatile _Raw &__raw) volatile
    {
        __x = __raw.x;
        return *this;
    }

#if __WARPCC_CONVERSIONS
    __WARPCC_INLINE operator float() const { return _HalfFormat::__widen(__x); }
    __WARPCC_INLINE constexpr operator bool() const { return (__x & 0x7fff) != 0; }
    __WARPCC_FROM(float)
    __WARPCC_FROM(double)
    __WARPCC_INTEGERS(__WARPCC_FROM)
    __WARPCC_INTEGERS(__WARPCC_TO)
    __WARPCC_TO(char)
    __WARPCC_TO(signed char)
    __WARPCC_TO(unsigned char)
#endif
};

struct __align__(4) _Half2 {
    _Half x, y;

    _Half2() = default;
    __WARPCC_INLINE constexpr _Half2(const _Half &__low, const _Half &__high) : x(__low), y(__high) {}
    __WARPCC_INLINE _Half2(const _Raw2 &__raw) : x(_Raw{__raw.x}), y(_Raw{__raw.y}) {}
    __WARPCC_INLINE operator _Raw2() const { return {x.__x, y.__x}; }
};

/* The two steps that everything else is made of. */
#define __widened(half) _HalfFormat::__widen((half).__x)
#define __narrowed(...) _Half(_Raw{(unsigned short)_HalfFormat::__narrow(__VA_ARGS__)})

__WARPCC_INLINE unsigned short __WARPCC_NAME(__, _as_ushort)(_Half __h) { return __h.__x; }
__WARPCC_INLINE short __WARPCC_NAME(__, _as_short)(_Half __h) { return (short)__h.__x; }
__WARPCC_INLINE _Half __WARPCC_NAME(__ushort_as_, )(unsigned short __bits) { return _Raw{__bits}; }
__WARPCC_INLINE _Half __WARPCC_NAME(__short_as_, )(short __bits) { return _Raw{(unsigned short)__bits}; }

__WARPCC_INLINE float __WARPCC_NAME(__, 2float)(_Half __h) { return __widened(__h); }
__WARPCC_INLINE _Half __WARPCC_NAME(__float2, )(float __f) { return __narrowed(__f); }
__WARPCC_INLINE _Half __WARPCC_NAME(__double2, )(double __d) { return __narrowed(__warpcc::__to_odd(__d)); }

#define __WARPCC_ROUND_FROM(mode, name, Type)                                                                          \
    __WARPCC_INLINE _Half __WARPCC_NAME(__##name##2, _##mode)(Type __value)                                            \
    {                                                                                                                  \
        return __narrowed(__warpcc::__to_odd(__value), __warpcc::__##mode);                                            \
    }
#define __WARPCC_ROUND_TO(mode, name, Type)                                                                            \
    __WARPCC_INLINE Type __WARPCC_NAME(__, 2##name##_##mode)(_Half __h)                                                \
    {                                                                                                                  \
        return __warpcc::__saturate<Type>(__warpcc::__to_whole(__widened(__h), __warpcc::__##mode));                   \
    }
#define __WARPCC_EACH_ROUNDING(define, name, Type)                                                                     \
    define(rn, name, Type) define(rz, name, Type) define(ru, name, Type) define(rd, name, Type)
#define __WARPCC_BOTH_WAYS(name, Type)                                                                                 \
    __WARPCC_EACH_ROUNDING(__WARPCC_ROUND_FROM, name, Type) __WARPCC_EACH_ROUNDING(__WARPCC_ROUND_TO, name, Type)

__WARPCC_EACH_ROUNDING(__WARPCC_ROUND_FROM, float, float)
__WARPCC_BOTH_WAYS(short, short)
__WARPCC_BOTH_WAYS(ushort, unsigned short)
__WARPCC_BOTH_WAYS(int, int)
__WARPCC_BOTH_WAYS(uint, unsigned)
__WARPCC_BOTH_WAYS(ll, long long)
__WARPCC_BOTH_WAYS(ull, unsigned long long)
__WARPCC_ROUND_TO(rz, char, signed char)
__WARPCC_ROUND_TO(rz, uchar, unsigned char)

/* Pairs */

__WARPCC_INLINE _Half2 __WARPCC_NAME(make_, 2)(_Half __low, _Half __high) { return {__low, __high}; }
__WARPCC_INLINE _Half2 __WARPCC_NAME(__halves2, 2)(_Half __low, _Half __high) { return {__low, __high}; }
__WARPCC_INLINE _Half2 __WARPCC_NAME(__lows2, 2)(_Half2 __a, _Half2 __b) { return {__a.x, __b.x}; }
__WARPCC_INLINE _Half2 __WARPCC_NAME(__highs2, 2)(_Half2 __a, _Half2 __b) { return {__a.y, __b.y}; }
__WARPCC_INLINE _Half2 __WARPCC_NAME(__low2, 2)(_Half2 __a) { return {__a.x, __a.x}; }
__WARPCC_INLINE _Half2 __WARPCC_NAME(__high2, 2)(_Half2 __a) { return {__a.y, __a.y}; }
__WARPCC_INLINE _Half2 __lowhigh2highlow(_Half2 __a) { return {__a.y, __a.x}; }
__WARPCC_INLINE _Half __WARPCC_NAME(__low2, )(_Half2 __a) { return __a.x; }
__WARPCC_INLINE _Half __WARPCC_NAME(__high2, )(_Half2 __a) { return __a.y; }
__WARPCC_INLINE float __low2float(_Half2 __a) { return __widened(__a.x); }
__WARPCC_INLINE float __high2float(_Half2 __a) { return __widened(__a.y); }
__WARPCC_INLINE float2 __WARPCC_NAME(__, 22float2)(_Half2 __a)
{
    return make_float2(__widened(__a.x), __widened(__a.y));
}
__WARPCC_INLINE _Half2 __WARPCC_NAME(__floats2, 2_rn)(float __a, float __b)
{
    return {__narrowed(__a), __narrowed(__b)};
}
__WARPCC_INLINE _Half2 __WARPCC_NAME(__float22, 2_rn)(float2 __f) { return {__narrowed(__f.x), __narrowed(__f.y)}; }
__WARPCC_INLINE _Half2 __WARPCC_NAME(__float2, 2_rn)(float __f) { return {__narrowed(__f), __narrowed(__f)}; }

#undef __WARPCC_BOTH_WAYS
#undef __WARPCC_EACH_ROUNDING
#undef __WARPCC_ROUND_TO
#undef __WARPCC_ROUND_FROM
#undef __WARPCC_INTEGERS
#undef __WARPCC_TO
#undef __WARPCC_FROM
