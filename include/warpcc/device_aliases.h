/* device_aliases.h: the names without underscores that early CUDA gave to intrinsics.
 * Later versions dropped some, so a program may define any of them itself. float2int and its like are left out,
 * because programs give those names to unions. */
#ifndef WARPCC_DEVICE_ALIASES_H
#define WARPCC_DEVICE_ALIASES_H

#define __WARPCC_ALIAS __WARPCC_UNLESS_DEFINED __WARPCC_DEVICE

__WARPCC_ALIAS bool any(bool __vote) { return __any(__vote); }
__WARPCC_ALIAS bool all(bool __vote) { return __all(__vote); }
__WARPCC_ALIAS unsigned ballot(bool __vote) { return __ballot(__vote); }

__WARPCC_ALIAS void syncthreads() { __syncthreads(); }
__WARPCC_ALIAS int syncthreads_count(bool __vote) { return __syncthreads_count(__vote); }
__WARPCC_ALIAS bool syncthreads_and(bool __vote) { return __syncthreads_and(__vote); }
__WARPCC_ALIAS bool syncthreads_or(bool __vote) { return __syncthreads_or(__vote); }

__WARPCC_ALIAS int mul24(int __a, int __b) { return __mul24(__a, __b); }
__WARPCC_ALIAS unsigned umul24(unsigned __a, unsigned __b) { return __umul24(__a, __b); }
__WARPCC_ALIAS int mulhi(int __a, int __b) { return __mulhi(__a, __b); }
__WARPCC_ALIAS unsigned mulhi(unsigned __a, unsigned __b) { return __umulhi(__a, __b); }
__WARPCC_ALIAS long long mul64hi(long long __a, long long __b) { return __mul64hi(__a, __b); }
__WARPCC_ALIAS unsigned long long mul64hi(unsigned long long __a, unsigned long long __b)
{
    return __umul64hi(__a, __b);
}

__WARPCC_ALIAS float saturate(float __x) { return __saturatef(__x); }
__WARPCC_ALIAS int float_as_int(float __x) { return __float_as_int(__x); }
__WARPCC_ALIAS float int_as_float(int __x) { return __int_as_float(__x); }

/* These take the rounding mode as an argument, where the intrinsics have it in their names. */
#define __WARPCC_ROUNDED(name, ...)                                                                                    \
    (__mode == cudaRoundZero     ? __##name##_rz(__VA_ARGS__)                                                          \
     : __mode == cudaRoundPosInf ? __##name##_ru(__VA_ARGS__)                                                          \
     : __mode == cudaRoundMinInf ? __##name##_rd(__VA_ARGS__)                                                          \
                                 : __##name##_rn(__VA_ARGS__))

#define __WARPCC_CONVERSION(name, From, To, usual_mode)                                                                \
    __WARPCC_ALIAS To name(From __x, cudaRoundMode __mode = usual_mode) { return __WARPCC_ROUNDED(name, __x); }

__WARPCC_CONVERSION(double2int, double, int, cudaRoundZero)
__WARPCC_CONVERSION(double2uint, double, unsigned, cudaRoundZero)
__WARPCC_CONVERSION(double2ll, double, long long, cudaRoundZero)
__WARPCC_CONVERSION(double2ull, double, unsigned long long, cudaRoundZero)
__WARPCC_CONVERSION(ll2double, long long, double, cudaRoundNearest)
__WARPCC_CONVERSION(ull2double, unsigned long long, double, cudaRoundNearest)

__WARPCC_ALIAS double int2double(int __x, cudaRoundMode = cudaRoundNearest) { return __x; }
__WARPCC_ALIAS double uint2double(unsigned __x, cudaRoundMode = cudaRoundNearest) { return __x; }
__WARPCC_ALIAS double float2double(float __x, cudaRoundMode = cudaRoundNearest) { return __x; }

__WARPCC_ALIAS double dadd(double __a, double __b, cudaRoundMode __mode = cudaRoundNearest)
{
    return __WARPCC_ROUNDED(dadd, __a, __b);
}
__WARPCC_ALIAS double dmul(double __a, double __b, cudaRoundMode __mode = cudaRoundNearest)
{
    return __WARPCC_ROUNDED(dmul, __a, __b);
}

#undef __WARPCC_CONVERSION
#undef __WARPCC_ROUNDED
#undef __WARPCC_ALIAS

#endif
