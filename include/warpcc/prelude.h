/* prelude.h: what every .cu file sees without asking. The driver includes it in both of clang's passes.
 *
 * Names here and in the other device headers are reserved ones, because a program may define any other as a macro. */
#ifndef WARPCC_PRELUDE_H
#define WARPCC_PRELUDE_H

#pragma clang system_header

/* Before the C++ library, which would otherwise make its constexpr maths functions the device's too. */
#include <__clang_cuda_math_forward_declares.h>

#include <assert.h>
#include <ctype.h>
#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include <utility>
#ifdef _MSC_VER /* whose math.h has no overloads for float */
#include <cmath>
#endif

#include "../host_defines.h"

#define __WARPCC_DEVICE static __device__ __inline__ __attribute__((always_inline, nodebug))
#define __WARPCC_HOST_DEVICE __host__ __WARPCC_DEVICE
/* For what some CUDA or C library versions lack, so that programs define it themselves: a template gives way to a
 * plain function of the same signature. */
#define __WARPCC_UNLESS_DEFINED template <class = void>

/* Libraries ask these in order to work around the stand-ins that nvcc makes for lambdas. Here a lambda is itself. */
#define __nv_is_extended_device_lambda_closure_type(...) false
#define __nv_is_extended_host_device_lambda_closure_type(...) false
#define __nv_is_extended_device_lambda_with_preserved_return_type(...) false

#include "device_libc.h"

#include "../cuda_runtime.h"

#include "builtin_variables.h"
#include "device_intrinsics.h"

#include "device_aliases.h"
#include "device_atomics.h"
#include "device_extremes.h"
#include "device_maths.h"
#include "device_memory.h"
#include "device_surfaces.h"
#include "device_textures.h"
#include "device_warp.h"

/* Room for shared variables whose constructors must not run: see src/driver/dialect/repairs.c. */
template <class _Type> union __warpcc_unconstructed {
    _Type __value;
    __host__ __device__ __warpcc_unconstructed() {}
    __host__ __device__ ~__warpcc_unconstructed() {}
};

#endif
