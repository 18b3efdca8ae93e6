#include "libs/cuda/function.h"

#include "abi/warpcc_abi.h"
#include "libs/cuda/context.h"
#include "libs/cuda/module.h"

#include <string.h>

Status function_check(CUfunction function) { return (Status)cudaFuncGetName(&(const char *){0}, function); }

Status function_attribute(int *value, CUfunction_attribute attribute, CUfunction function)
{
    struct cudaFuncAttributes a;
    CHECK(cudaFuncGetAttributes(&a, function));
    const int values[CU_FUNC_ATTRIBUTE_MAX] = {
        [CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK] = a.maxThreadsPerBlock,
        [CU_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES] = (int)a.sharedSizeBytes,
        [CU_FUNC_ATTRIBUTE_CONST_SIZE_BYTES] = (int)a.constSizeBytes,
        [CU_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES] = (int)a.localSizeBytes,
        [CU_FUNC_ATTRIBUTE_NUM_REGS] = a.numRegs,
        [CU_FUNC_ATTRIBUTE_PTX_VERSION] = a.ptxVersion,
        [CU_FUNC_ATTRIBUTE_BINARY_VERSION] = a.binaryVersion,
        [CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES] = a.maxDynamicSharedSizeBytes,
        [CU_FUNC_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT] = a.preferredShmemCarveout,
    };
    REQUIRE_VALID(attribute < CU_FUNC_ATTRIBUTE_MAX);
    return ANSWER(value, values[attribute]);
}

/* The largest block that gives the most threads on a multiprocessor. */
Status function_best_block(int *blocks, int *threads, CUfunction function, CUoccupancyB2DSize shared_for,
                           size_t shared_bytes, int most_threads, unsigned flags)
{
    int limit = 0, multiprocessors = 0;
    REQUIRE_VALID(blocks && threads && most_threads >= 0);
    CHECK(function_attribute(&limit, CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK, function));
    CHECK(cudaDeviceGetAttribute(&multiprocessors, cudaDevAttrMultiProcessorCount, context_current()->device));
    int best_blocks = *threads = 0;
    for (int size = most_threads && most_threads < limit ? most_threads : limit; size > 0;
         size = (size - 1) / WARPCC_WARP_SIZE * WARPCC_WARP_SIZE) {
        int count = 0;
        CHECK(cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(
            &count, function, size, shared_for ? shared_for(size) : shared_bytes, flags));
        if (count * size > best_blocks * *threads) {
            best_blocks = count;
            *threads = size;
        }
    }
    *blocks = best_blocks * multiprocessors;
    return CUDA_SUCCESS;
}

static Status unpack(Unpacked *unpacked, CUfunction function, char *buffer, size_t given, size_t *needed)
{
    size_t offsets[MAX_PACKED_ARGUMENTS + 1], count = 0, size = 0;
    for (*needed = 0; cudaFuncGetParamInfo(function, count, &offsets[count], &size) == cudaSuccess; count++) {
        REQUIRE_VALID(buffer && given && count < MAX_PACKED_ARGUMENTS);
        *needed = offsets[count] + size;
    }
    if (given < *needed) {
        REQUIRE_VALID(*needed <= MAX_PACKED_BYTES);
        buffer = memcpy(memset(unpacked->completed, 0, *needed), buffer, given);
    }
    for (size_t i = 0; i < count; i++)
        unpacked->pointers[i] = buffer + offsets[i];
    return CUDA_SUCCESS;
}

/* A GPU takes a buffer that is too short, but none that is too long. */
static Status unpack_extra(Unpacked *unpacked, CUfunction function, void *const *extra)
{
    char *buffer = NULL;
    size_t given = 0, needed = 0;
    for (; *extra != CU_LAUNCH_PARAM_END; extra += 2) {
        REQUIRE_VALID(*extra == CU_LAUNCH_PARAM_BUFFER_POINTER || (*extra == CU_LAUNCH_PARAM_BUFFER_SIZE && extra[1]));
        if (*extra == CU_LAUNCH_PARAM_BUFFER_POINTER)
            buffer = extra[1];
        else
            given = *(const size_t *)extra[1];
    }
    CHECK(function_check(function));
    CHECK(unpack(unpacked, function, buffer, given, &needed));
    return given > needed ? CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES : CUDA_SUCCESS;
}

Status function_to_node(KernelNode *kernel, const CUDA_KERNEL_NODE_PARAMS *parameters)
{
    const CUDA_KERNEL_NODE_PARAMS *p = parameters;
    REQUIRE_VALID(p && !(p->kernelParams && p->extra));
    CUfunction function = p->func ? p->func : SAME(p->kern);
    kernel->node = (struct cudaKernelNodeParams){function,
                                                 {p->gridDimX, p->gridDimY, p->gridDimZ},
                                                 {p->blockDimX, p->blockDimY, p->blockDimZ},
                                                 p->sharedMemBytes,
                                                 p->extra ? kernel->unpacked.pointers : p->kernelParams};
    return p->extra ? unpack_extra(&kernel->unpacked, function, p->extra) : CUDA_SUCCESS;
}

Status function_of_node(CUgraphNode node, CUDA_KERNEL_NODE_PARAMS *parameters)
{
    struct cudaKernelNodeParams p;
    CHECK(cudaGraphKernelNodeGetParams(node, &p));
    return ANSWER(parameters,
                  ((CUDA_KERNEL_NODE_PARAMS){p.func, p.gridDim.x, p.gridDim.y, p.gridDim.z, p.blockDim.x, p.blockDim.y,
                                             p.blockDim.z, p.sharedMemBytes, p.kernelParams}));
}

Status function_launch(const CUlaunchConfig *config, CUfunction function, void **arguments, void **extra)
{
    Unpacked unpacked;
    REQUIRE_VALID(config && !(arguments && extra));
    if (extra)
        CHECK(unpack_extra(&unpacked, function, extra));
    cudaLaunchConfig_t launch = {{config->gridDimX, config->gridDimY, config->gridDimZ},
                                 {config->blockDimX, config->blockDimY, config->blockDimZ},
                                 config->sharedMemBytes,
                                 config->hStream,
                                 SAME(config->attrs),
                                 config->numAttrs};
    return (Status)cudaLaunchKernelExC(&launch, function, extra ? unpacked.pointers : arguments);
}

/* Launches before CUDA 4 */

static Status check_loaded(CUfunction function) { return module_of(&(CUmodule){0}, function); }

Status function_set_block(CUfunction function, int x, int y, int z)
{
    CHECK(check_loaded(function));
    REQUIRE_VALID(x > 0 && y > 0 && z > 0 && (double)x * y * z <= WARPCC_MAX_BLOCK_THREADS);
    function->block = (dim3){(unsigned)x, (unsigned)y, (unsigned)z};
    return CUDA_SUCCESS;
}

Status function_set_shared(CUfunction function, unsigned size)
{
    CHECK(check_loaded(function));
    function->shared_bytes = size;
    return CUDA_SUCCESS;
}

static Status make_room(CUfunction function, size_t end)
{
    CHECK(check_loaded(function));
    REQUIRE_VALID(end <= MAX_PACKED_BYTES);
    REQUIRE(function->arguments || (function->arguments = calloc(1, MAX_PACKED_BYTES)), CUDA_ERROR_OUT_OF_MEMORY);
    return CUDA_SUCCESS;
}

Status function_set_argument_size(CUfunction function, unsigned size)
{
    CHECK(make_room(function, size));
    function->argument_bytes = size;
    return CUDA_SUCCESS;
}

Status function_set_argument(CUfunction function, int offset, const void *value, size_t size)
{
    REQUIRE_VALID(offset >= 0 && value);
    CHECK(make_room(function, (size_t)offset + size));
    memcpy(function->arguments + offset, value, size);
    return CUDA_SUCCESS;
}

Status function_launch_as_set(CUfunction function, int width, int height, CUstream stream)
{
    CHECK(check_loaded(function));
    dim3 block = function->block;
    CUlaunchConfig config = {(unsigned)width, (unsigned)height,       1,     block.x, block.y,
                             block.z,         function->shared_bytes, stream};
    Unpacked unpacked;
    CHECK(unpack(&unpacked, function, function->arguments, function->argument_bytes, &(size_t){0}));
    return function_launch(&config, function, unpacked.pointers, NULL);
}
