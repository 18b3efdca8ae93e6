/* cuda_fp16.h: IEEE half precision. */
#ifndef __CUDA_FP16_H__
#define __CUDA_FP16_H__

#include "host_defines.h"

typedef struct {
    unsigned short x;
} __half_raw;

typedef struct __align__(4) {
    unsigned short x, y;
} __half2_raw;

#ifdef __cplusplus
extern "C++" {

#include "warpcc/narrow_formats.h"

struct __nv_bfloat16;

#define _Half __half
#define _Half2 __half2
#define _Raw __half_raw
#define _Raw2 __half2_raw
#define _HalfFormat __warpcc::_Binary16
#define _OtherHalf __nv_bfloat16
#define __WARPCC_NAME(before, after) before##half##after
#define __WARPCC_FUSES 1

#ifdef __CUDA_NO_HALF_CONVERSIONS__
#define __WARPCC_CONVERSIONS 0
#else
#define __WARPCC_CONVERSIONS 1
#endif
#ifdef __CUDA_NO_HALF_OPERATORS__
#define __WARPCC_OPERATORS 0
#else
#define __WARPCC_OPERATORS 1
#endif
#ifdef __CUDA_NO_HALF2_OPERATORS__
#define __WARPCC_PAIR_OPERATORS 0
#else
#define __WARPCC_PAIR_OPERATORS 1
#endif

#include "warpcc/half_types.h"

#include "warpcc/half_functions.h"

__WARPCC_INLINE __half2 __half2half2(__half __h) { return {__h, __h}; }

typedef __half half, nv_half, __nv_half;
typedef __half2 half2, nv_half2, __nv_half2;
typedef __half_raw __nv_half_raw;
typedef __half2_raw __nv_half2_raw;

#define CUDART_ZERO_FP16 __ushort_as_half(0)
#define CUDART_NEG_ZERO_FP16 __ushort_as_half(0x8000)
#define CUDART_ONE_FP16 __ushort_as_half(0x3c00)
#define CUDART_MIN_DENORM_FP16 __ushort_as_half(1)
#define CUDART_MAX_NORMAL_FP16 __ushort_as_half(0x7bff)
#define CUDART_INF_FP16 __ushort_as_half(0x7c00)
#define CUDART_NAN_FP16 __ushort_as_half(0x7fff)
}
#endif

#endif
