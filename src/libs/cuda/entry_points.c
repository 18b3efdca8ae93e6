/* entry_points.c: the library's symbols, made from the rows of driver_api.def. */
#include "libs/cuda/array.h"
#include "libs/cuda/context.h"
#include "libs/cuda/copy.h"
#include "libs/cuda/device.h"
#include "libs/cuda/function.h"
#include "libs/cuda/link.h"
#include "libs/cuda/lookup.h"
#include "libs/cuda/module.h"
#include "libs/cuda/pointer.h"
#include "libs/cuda/reference.h"
#include "libs/cuda/signal.h"
#include "libs/cuda/status.h"
#include "libs/cuda/virtual_memory.h"

#include <cudaGL.h>
#include <cuda_gl_interop.h>
#include <cuda_profiler_api.h>

/* A row may have no use for a hint. */
#pragma clang diagnostic ignored "-Wunused-parameter"
/* NOLINTBEGIN(misc-unused-parameters,readability-non-const-parameter,readability-redundant-declaration) */

#define ASSERT_SAME(Ours, Runtime) _Static_assert(sizeof(Ours) == sizeof(Runtime), "these are passed as each other")
ASSERT_SAME(CUdeviceptr, void *);
ASSERT_SAME(CUmemPoolProps, struct cudaMemPoolProps);
ASSERT_SAME(CUmemAccessDesc, struct cudaMemAccessDesc);
ASSERT_SAME(CUlaunchAttribute, cudaLaunchAttribute);
ASSERT_SAME(CUDA_RESOURCE_DESC, struct cudaResourceDesc);
ASSERT_SAME(CUDA_RESOURCE_VIEW_DESC, struct cudaResourceViewDesc);
ASSERT_SAME(CUDA_MEMSET_NODE_PARAMS, struct cudaMemsetParams);
ASSERT_SAME(CUDA_MEM_ALLOC_NODE_PARAMS, struct cudaMemAllocNodeParams);
ASSERT_SAME(CUDA_GRAPH_INSTANTIATE_PARAMS, cudaGraphInstantiateParams);
ASSERT_SAME(CUgraphExecUpdateResultInfo, cudaGraphExecUpdateResultInfo);

static Status enter(WarpccCaller caller, Needs needs, bool has_own_default_stream)
{
    REQUIRE(needs == NOTHING || context_is_initialized(), CUDA_ERROR_NOT_INITIALIZED);
    if (needs == CONTEXT)
        CHECK(context_check_current());
    caller.has_own_default_stream = has_own_default_stream;
    bool borrows = needs == INIT && caller.device < 0;
    if (borrows)
        context_lend_device(&caller);
    if (borrows || has_own_default_stream)
        __warpcc_set_caller(&caller);
    return CUDA_SUCCESS;
}

/* The runtime's last error is not the driver's to change. */
static CUresult leave(WarpccCaller caller, Needs needs, Status status)
{
    if (needs == CHOICE) {
        WarpccCaller now = __warpcc_caller();
        caller.device = now.device;
        caller.context = now.context;
    }
    __warpcc_set_caller(&caller);
    return status_result(status);
}

#define DEFINE(name, needs, has_own_default_stream, parameters, work)                                                  \
    CUresult name parameters;                                                                                          \
    CUresult name parameters                                                                                           \
    {                                                                                                                  \
        const Needs needs_ = needs;                                                                                    \
        WarpccCaller caller_ = __warpcc_caller();                                                                      \
        return leave(caller_, needs_, OR(enter(caller_, needs_, has_own_default_stream), work));                       \
    }

#define ALIAS(name, other) extern __typeof__(name) other __attribute__((alias(#name)));
#define VERSIONS_1(name, suffix)
#define VERSIONS_2(name, suffix) ALIAS(name##suffix, name##_v2##suffix)
#define VERSIONS_3(name, suffix) VERSIONS_2(name, suffix) ALIAS(name##suffix, name##_v3##suffix)

#define TWIN(name, suffix, versions, ...) DEFINE(name##suffix, __VA_ARGS__) VERSIONS_##versions(name, suffix)
#define TWIN_none(name, ...)
#define TWIN_ptds(name, ...) TWIN(name, _ptds, __VA_ARGS__)
#define TWIN_ptsz(name, ...) TWIN(name, _ptsz, __VA_ARGS__)

#define WARPCC_CU(name, versions, twin, needs, parameters, work)                                                       \
    DEFINE(name, needs, false, parameters, (work))                                                                     \
    VERSIONS_##versions(name, ) TWIN_##twin(name, versions, needs, true, parameters, (work))
#include <warpcc/driver_api.def>
#include <warpcc/driver_api_gl.def>
#undef WARPCC_CU

#define ADDRESS_none(name) name
#define ADDRESS_ptds(name) name##_ptds
#define ADDRESS_ptsz(name) name##_ptsz

const EntryPoint entry_points[] = {
#define WARPCC_CU(name, versions, twin, needs, parameters, work) {#name, (void *)name, (void *)ADDRESS_##twin(name)},
#include <warpcc/driver_api.def>
#include <warpcc/driver_api_gl.def>
    {0},
};
/* NOLINTEND(misc-unused-parameters,readability-non-const-parameter,readability-redundant-declaration) */
