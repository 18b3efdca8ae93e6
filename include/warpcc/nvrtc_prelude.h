/* nvrtc_prelude.h: what a source that NVRTC compiles sees after prelude.h. */
#ifndef WARPCC_NVRTC_PRELUDE_H
#define WARPCC_NVRTC_PRELUDE_H

#pragma clang system_header

#define __CUDACC_RTC__ 1

/* The driver defines these for a source that has its own idea of a type, which then gets another name. */
#ifdef __WARPCC_OWN_int8_t
#define int8_t __own_int8_t
#endif
#ifdef __WARPCC_OWN_int64_t
#define int64_t __own_int64_t
#endif
#ifdef __WARPCC_OWN_uint64_t
#define uint64_t __own_uint64_t
#endif
#ifdef __WARPCC_OWN_intptr_t
#define intptr_t __own_intptr_t
#endif
#ifdef __WARPCC_OWN_uintptr_t
#define uintptr_t __own_uintptr_t
#endif

#ifdef __WARPCC_DEFAULT_DEVICE__
#pragma clang force_cuda_host_device begin
#endif

#endif
