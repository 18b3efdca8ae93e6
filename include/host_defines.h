/* host_defines.h: CUDA's qualifiers. Outside a CUDA compilation they vanish, so that headers can be shared. */
#ifndef __HOST_DEFINES_H__
#define __HOST_DEFINES_H__

#ifdef __CUDA__
#define __host__ __attribute__((host))
#define __device__ __attribute__((device))
#define __global__ __attribute__((global))
#define __shared__ __attribute__((shared))
#define __constant__ __attribute__((constant))
/* clang has no managed variables for CUDA. The mark asks the kernel compiler for one copy that both sides use. */
#define __managed__ __attribute__((device, annotate("warpcc.managed")))
#define __grid_constant__ __attribute__((grid_constant))
#define __launch_bounds__(...) __attribute__((launch_bounds(__VA_ARGS__)))
#else
#define __host__
#define __device__
#define __global__
#define __shared__
#define __constant__
#define __managed__
#define __grid_constant__
#define __launch_bounds__(...)
#endif

#if defined(_MSC_VER) && !defined(__clang__) /* Microsoft's compiler, on a host file */
#define __inline__ __inline
#define __forceinline__ __forceinline
#define __align__(bytes) __declspec(align(bytes))
#define __extension__
#else
#define __forceinline__ __inline__ __attribute__((always_inline))
#define __align__(bytes) __attribute__((aligned(bytes)))
#endif
#define __builtin_align__(bytes) __align__(bytes)
#define __inline_hint__
#define __maxnreg__(count)
#define __device_builtin__
#define __cudart_builtin__

#define CUDARTAPI
#define CUDART_CB

#ifdef __cplusplus
#define WARPCC_DEFAULT(value) = value
#else
#define WARPCC_DEFAULT(value)
#endif

#if defined(__cplusplus) && __cplusplus >= 201103L
#define WARPCC_CONSTEXPR constexpr
#else
#define WARPCC_CONSTEXPR
#endif

#endif
