/* cuda_fp4.h: the 4-bit format E2M1, which packs two numbers in a byte. */
#ifndef __CUDA_FP4_H__
#define __CUDA_FP4_H__

#include "cuda_fp6.h"

typedef unsigned char __nv_fp4_storage_t;
typedef unsigned char __nv_fp4x2_storage_t;
typedef unsigned short __nv_fp4x4_storage_t;
typedef enum __nv_fp4_interpretation_t { __NV_E2M1 } __nv_fp4_interpretation_t;

#ifdef __cplusplus
extern "C++" {
namespace __warpcc
{
typedef _FiniteCodec<_Format<2, 1, false>, 4> _E2m1Codec;
}

/* NOLINTBEGIN(bugprone-branch-clone): this family has just one format */
__WARPCC_FOR_SOURCES(__WARPCC_TO_FINITE, fp4, __warpcc::_E2m1Codec, __warpcc::_E2m1Codec)
__WARPCC_TO_HALVES(fp4, __warpcc::_E2m1Codec, __warpcc::_E2m1Codec)
/* NOLINTEND(bugprone-branch-clone) */
__WARPCC_SMALL_TYPES(fp4, e2m1, __warpcc::_E2m1Codec)
}
#endif

#endif
