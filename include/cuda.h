/* cuda.h: the driver API. Its calls are the rows of warpcc/driver_api.def. */
#ifndef __cuda_cuda_h__
#define __cuda_cuda_h__

#include "warpcc/driver_api_types.h"
#include "warpcc/symbol.h"
#include "warpcc/unimplemented.h"

#include <stdlib.h>

#define CUDA_VERSION 13000
#define CUDAAPI
#define CUDA_CB

/* With per-thread default streams, a call that uses the default stream goes to its twin. */
#define WARPCC_CU_TWIN_none(name)
#if defined(CUDA_API_PER_THREAD_DEFAULT_STREAM) && !defined(__CUDA_ARCH__)
#define WARPCC_CU_TWIN_ptds(name) WARPCC_SYMBOL(#name "_ptds")
#define WARPCC_CU_TWIN_ptsz(name) WARPCC_SYMBOL(#name "_ptsz")
#else
#define WARPCC_CU_TWIN_ptds(name)
#define WARPCC_CU_TWIN_ptsz(name)
#endif

#define WARPCC_CU_1(name, twin, parameters) CUresult name parameters WARPCC_CU_TWIN_##twin(name);
#define WARPCC_CU_2(name, twin, parameters) WARPCC_CU_1(name, twin, parameters) WARPCC_CU_1(name##_v2, twin, parameters)
#define WARPCC_CU_3(name, twin, parameters) WARPCC_CU_2(name, twin, parameters) WARPCC_CU_1(name##_v3, twin, parameters)

/* Bindings such as PyCUDA wrap every call, whether their users make it or not. */
#if !defined(WARPCC_BINDINGS) && !defined(PYGPU_PYCUDA) && !defined(WARPCC_DRIVER_API_SYMBOLS)
#define WARPCC_CU_ABSENT_1(name, parameters) CUresult name parameters WARPCC_UNIMPLEMENTED(#name);
#define WARPCC_CU_ABSENT_2(name, parameters)                                                                           \
    WARPCC_CU_ABSENT_1(name, parameters) WARPCC_CU_ABSENT_1(name##_v2, parameters)
#define WARPCC_CU_ABSENT(name, versions, needs, parameters) WARPCC_CU_ABSENT_##versions(name, parameters)
#endif

#ifdef __cplusplus
extern "C" {
#endif

#define WARPCC_CU(name, versions, twin, needs, parameters, work) WARPCC_CU_##versions(name, twin, parameters)
#include "warpcc/driver_api.def"
#undef WARPCC_CU

#ifdef __cplusplus
}
#endif

/* Calls whose parameters have changed go to their newest form. cuCtxCreate also takes what it did up to CUDA 12. */
#ifndef WARPCC_DRIVER_API_SYMBOLS
#define WARPCC_CU_FIFTH(a, b, c, d, e, ...) e
#define cuCtxCreate(...) WARPCC_CU_FIFTH(__VA_ARGS__, cuCtxCreate_v4, cuCtxCreate_v2, , )(__VA_ARGS__)
#define cuGetProcAddress cuGetProcAddress_v2
#define cuMemAdvise cuMemAdvise_v2
#define cuMemPrefetchAsync cuMemPrefetchAsync_v2
#define cuStreamGetCaptureInfo cuStreamGetCaptureInfo_v3
#define cuStreamUpdateCaptureDependencies cuStreamUpdateCaptureDependencies_v2
#define cuGraphInstantiate cuGraphInstantiateWithFlags
#define cuGraphExecUpdate cuGraphExecUpdate_v2
#define cuGraphGetEdges cuGraphGetEdges_v2
#define cuGraphNodeGetDependencies cuGraphNodeGetDependencies_v2
#define cuGraphNodeGetDependentNodes cuGraphNodeGetDependentNodes_v2
#define cuGraphAddDependencies cuGraphAddDependencies_v2
#define cuGraphRemoveDependencies cuGraphRemoveDependencies_v2
#define cuGraphAddKernelNode cuGraphAddKernelNode_v2
#define cuGraphKernelNodeGetParams cuGraphKernelNodeGetParams_v2
#define cuGraphKernelNodeSetParams cuGraphKernelNodeSetParams_v2
#define cuGraphExecKernelNodeSetParams cuGraphExecKernelNodeSetParams_v2
#endif

#endif
