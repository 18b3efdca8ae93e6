/* cuda_bf16.h: bfloat16, which is the upper half of a float. */
#ifndef __CUDA_BF16_H__
#define __CUDA_BF16_H__

#include "cuda_fp16.h"

typedef struct {
    unsigned short x;
} __nv_bfloat16_raw;

typedef struct __align__(4) {
    unsigned short x, y;
} __nv_bfloat162_raw;

#ifdef __cplusplus
extern "C++" {

#define _Half __nv_bfloat16
#define _Half2 __nv_bfloat162
#define _Raw __nv_bfloat16_raw
#define _Raw2 __nv_bfloat162_raw
#define _HalfFormat __warpcc::_Bfloat16
#define _OtherHalf __half
#define __WARPCC_NAME(before, after) before##bfloat16##after
#define __WARPCC_FUSES 0

#ifdef __CUDA_NO_BFLOAT16_CONVERSIONS__
#define __WARPCC_CONVERSIONS 0
#else
#define __WARPCC_CONVERSIONS 1
#endif
#ifdef __CUDA_NO_BFLOAT16_OPERATORS__
#define __WARPCC_OPERATORS 0
#else
#define __WARPCC_OPERATORS 1
#endif
#ifdef __CUDA_NO_BFLOAT162_OPERATORS__
#define __WARPCC_PAIR_OPERATORS 0
#else
#define __WARPCC_PAIR_OPERATORS 1
#endif

#include "warpcc/half_types.h"

#include "warpcc/half_functions.h"

__WARPCC_INLINE __nv_bfloat162 __bfloat162bfloat162(__nv_bfloat16 __h) { return {__h, __h}; }
__WARPCC_INLINE __nv_bfloat16::__nv_bfloat16(__half __h) : __nv_bfloat16(__float2bfloat16(__half2float(__h))) {}
__WARPCC_INLINE __half::__half(__nv_bfloat16 __h) : __half(__float2half(__bfloat162float(__h))) {}

typedef __nv_bfloat16 nv_bfloat16;
typedef __nv_bfloat162 nv_bfloat162;

#define CUDART_ZERO_BF16 __ushort_as_bfloat16(0)
#define CUDART_NEG_ZERO_BF16 __ushort_as_bfloat16(0x8000)
#define CUDART_ONE_BF16 __ushort_as_bfloat16(0x3f80)
#define CUDART_MIN_DENORM_BF16 __ushort_as_bfloat16(1)
#define CUDART_MAX_NORMAL_BF16 __ushort_as_bfloat16(0x7f7f)
#define CUDART_INF_BF16 __ushort_as_bfloat16(0x7f80)
#define CUDART_NAN_BF16 __ushort_as_bfloat16(0x7fff)
}
#endif

#endif
