/* cuda_fp6.h: the 6-bit formats E2M3 and E3M2. Each number takes the low bits of a byte. */
#ifndef __CUDA_FP6_H__
#define __CUDA_FP6_H__

#include "cuda_fp8.h"

typedef unsigned char __nv_fp6_storage_t;
typedef unsigned short __nv_fp6x2_storage_t;
typedef unsigned __nv_fp6x4_storage_t;
typedef enum __nv_fp6_interpretation_t { __NV_E2M3, __NV_E3M2 } __nv_fp6_interpretation_t;

#ifdef __cplusplus
extern "C++" {
namespace __warpcc
{
typedef _FiniteCodec<_Format<2, 3, false>, 8> _E2m3Codec;
typedef _FiniteCodec<_Format<3, 2, false>, 8> _E3m2Codec;
} // namespace __warpcc

__WARPCC_FOR_SOURCES(__WARPCC_TO_FINITE, fp6, __warpcc::_E2m3Codec, __warpcc::_E3m2Codec)
__WARPCC_TO_HALVES(fp6, __warpcc::_E2m3Codec, __warpcc::_E3m2Codec)
__WARPCC_SMALL_TYPES(fp6, e2m3, __warpcc::_E2m3Codec)
__WARPCC_SMALL_TYPES(fp6, e3m2, __warpcc::_E3m2Codec)
}
#endif

#endif
