/* device_extremes.h: the DPX functions, which join a minimum or maximum to a sum, a third operand or a floor of zero.
 */
#ifndef WARPCC_DEVICE_EXTREMES_H
#define WARPCC_DEVICE_EXTREMES_H

/* Host code may call them too, so they are built on no device intrinsic. */
#define __WARPCC_DPX __WARPCC_UNLESS_DEFINED __WARPCC_HOST_DEVICE

#define __WARPCC_PICK(name, suffix, Type, Half, keeps)                                                                 \
    __WARPCC_DPX Type __vib##name##_##suffix##32(Type __a, Type __b, bool *__is_first)                                 \
    {                                                                                                                  \
        *__is_first = __a keeps __b;                                                                                   \
        return __a keeps __b ? __a : __b;                                                                              \
    }                                                                                                                  \
    __WARPCC_DPX unsigned __vib##name##_##suffix##16x2(unsigned __a, unsigned __b, bool *__high, bool *__low)          \
    {                                                                                                                  \
        unsigned __upper = __vib##name##_##suffix##32((Half)(__a >> 16), (Half)(__b >> 16), __high);                   \
        return __upper << 16 | (unsigned short)__vib##name##_##suffix##32((Half)__a, (Half)__b, __low);                \
    }                                                                                                                  \
    __WARPCC_DPX Type __vi##name##3_##suffix##32(Type __a, Type __b, Type __c)                                         \
    {                                                                                                                  \
        return __builtin_elementwise_##name(__builtin_elementwise_##name(__a, __b), __c);                              \
    }                                                                                                                  \
    __WARPCC_DPX unsigned __vi##name##3_##suffix##16x2(unsigned __a, unsigned __b, unsigned __c)                       \
    {                                                                                                                  \
        unsigned __upper = __vi##name##3_##suffix##32((Half)(__a >> 16), (Half)(__b >> 16), (Half)(__c >> 16));        \
        return __upper << 16 | (unsigned short)__vi##name##3_##suffix##32((Half)__a, (Half)__b, (Half)__c);            \
    }                                                                                                                  \
    __WARPCC_DPX Type __viadd##name##_##suffix##32(Type __a, Type __b, Type __c)                                       \
    {                                                                                                                  \
        return __vi##name##3_##suffix##32((unsigned)__a + __b, __c, __c);                                              \
    }                                                                                                                  \
    __WARPCC_DPX unsigned __viadd##name##_##suffix##16x2(unsigned __a, unsigned __b, unsigned __c)                     \
    {                                                                                                                  \
        return __vi##name##3_##suffix##16x2(((__a & ~0xffffU) + (__b & ~0xffffU)) | ((__a + __b) & 0xffff), __c, __c); \
    }

#define __WARPCC_RELU(name, suffix, Type)                                                                              \
    __WARPCC_DPX Type __vi##name##3_##suffix##_relu(Type __a, Type __b, Type __c)                                      \
    {                                                                                                                  \
        return __vimax3_##suffix(__vi##name##3_##suffix(__a, __b, __c), 0, 0);                                         \
    }                                                                                                                  \
    __WARPCC_DPX Type __vi##name##_##suffix##_relu(Type __a, Type __b)                                                 \
    {                                                                                                                  \
        return __vi##name##3_##suffix##_relu(__a, __b, __b);                                                           \
    }                                                                                                                  \
    __WARPCC_DPX Type __viadd##name##_##suffix##_relu(Type __a, Type __b, Type __c)                                    \
    {                                                                                                                  \
        return __vimax3_##suffix(__viadd##name##_##suffix(__a, __b, __c), 0, 0);                                       \
    }

#define __WARPCC_EXTREMES(name, keeps)                                                                                 \
    __WARPCC_PICK(name, s, int, short, keeps)                                                                          \
    __WARPCC_PICK(name, u, unsigned, unsigned short, keeps)                                                            \
    __WARPCC_RELU(name, s32, int)                                                                                      \
    __WARPCC_RELU(name, s16x2, unsigned)

__WARPCC_EXTREMES(max, >=)
__WARPCC_EXTREMES(min, <=)

#undef __WARPCC_EXTREMES
#undef __WARPCC_RELU
#undef __WARPCC_PICK
#undef __WARPCC_DPX

#endif
