#include "runtime/api/kernel.h"

#include "runtime/os/os.h"

#include <stdio.h>
#include <string.h>

static cudaError_t find(Symbol **symbol, const void *kernel)
{
    CHECK(api_obstacle());
    REQUIRE(kernel, cudaErrorInvalidDeviceFunction);
    REQUIRE(*symbol = registry_find(kernel), cudaErrorInvalidResourceHandle);
    if (!(*symbol)->kernel && !(*symbol)->variable)
        fprintf(stderr, "warpcc: this program holds no device code for '%s'\n", (*symbol)->name);
    REQUIRE((*symbol)->kernel, cudaErrorInvalidDeviceFunction);
    return cudaSuccess;
}

int kernel_occupancy(const Symbol *symbol, int threads, size_t shared_bytes)
{
    const size_t shared_unit = 128;
    if (threads > (int)symbol->kernel->max_threads || shared_bytes > (size_t)symbol->max_dynamic_shared_bytes)
        return 0;
    size_t shared = round_up(symbol->kernel->shared_bytes + shared_bytes + DEVICE_RESERVED_SHARED_BYTES, shared_unit);
    size_t by_threads = MULTIPROCESSOR_THREADS / round_up((size_t)threads, WARPCC_WARP_SIZE);
    return (int)least(least(by_threads, MULTIPROCESSOR_SHARED_BYTES / shared), MULTIPROCESSOR_BLOCKS);
}

static bool is_within(dim3 size, uint32_t x, uint32_t y, uint32_t z)
{
    return size.x && size.y && size.z && size.x <= x && size.y <= y && size.z <= z;
}

cudaError_t kernel_check_launch(Work *work, const LaunchRequest *request)
{
    Symbol *symbol;
    CHECK(find(&symbol, request->kernel));
    CHECK(kernel_check_shape(work, symbol, request));
    work->launch.device = device_current()->ordinal;
    return cudaSuccess;
}

cudaError_t kernel_check_shape(Work *work, const Symbol *symbol, const LaunchRequest *request)
{
    dim3 grid = request->grid, block = request->block;
    WarpccDim only = symbol->kernel->only_size;
    if (only.x) {
        /* One thread stands for the size that the kernel names. */
        REQUIRE_VALID(is_within(block, 1, 1, 1) || (block.x == only.x && block.y == only.y && block.z == only.z));
        block = (dim3){only.x, only.y, only.z};
    }
    REQUIRE_VALID(is_within(grid, INT_MAX, DEVICE_MAX_GRID_HEIGHT, DEVICE_MAX_GRID_HEIGHT));
    REQUIRE_VALID(is_within(block, WARPCC_MAX_BLOCK_THREADS, WARPCC_MAX_BLOCK_THREADS, DEVICE_MAX_BLOCK_DEPTH));
    uint32_t threads = block.x * block.y * block.z;
    REQUIRE_VALID(threads <= least(symbol->kernel->max_threads, WARPCC_MAX_BLOCK_THREADS));
    REQUIRE_VALID(request->shared_bytes <= (size_t)symbol->max_dynamic_shared_bytes);
    if (request->cooperative) {
        uint64_t room = (uint64_t)kernel_occupancy(symbol, (int)threads, request->shared_bytes) * settings()->cores;
        REQUIRE((uint64_t)grid.x * grid.y * grid.z <= room, cudaErrorCooperativeLaunchTooLarge);
    }
    *work = (Work){
        WORK_LAUNCH,
        .launch = {symbol->kernel,
                   {grid.x, grid.y, grid.z},
                   {block.x, block.y, block.z},
                   (uint32_t)request->shared_bytes,
                   request->cooperative,
                   request->kernel},
        .payload_bytes = symbol->kernel->param_bytes,
    };
    return cudaSuccess;
}

cudaError_t kernel_pack_arguments(const WarpccKernel *kernel, void *const *arguments, char *packed)
{
    for (uint32_t i = 0; i < kernel->param_count; i++) {
        REQUIRE_VALID(arguments && arguments[i]);
        memcpy(packed + kernel->params[i].offset, arguments[i], kernel->params[i].size);
    }
    return cudaSuccess;
}

struct cudaFuncAttributes kernel_attributes(const Symbol *symbol)
{
    return (struct cudaFuncAttributes){
        .sharedSizeBytes = symbol->kernel->shared_bytes,
        .constSizeBytes = registry_constant_bytes(symbol),
        .localSizeBytes = symbol->kernel->local_bytes,
        .maxThreadsPerBlock = symbol->kernel->only_size.x ? WARPCC_MAX_BLOCK_THREADS : (int)symbol->kernel->max_threads,
        .numRegs = MULTIPROCESSOR_REGISTERS / MULTIPROCESSOR_THREADS, /* the most that never limit occupancy */
        .ptxVersion = DEVICE_ARCHITECTURE,
        .binaryVersion = DEVICE_ARCHITECTURE,
        .maxDynamicSharedSizeBytes = symbol->max_dynamic_shared_bytes,
        .preferredShmemCarveout = symbol->shared_carveout,
    };
}

cudaError_t cudaFuncGetAttributes(struct cudaFuncAttributes *attributes, const void *kernel)
{
    Symbol *symbol;
    REQUIRE_VALID(attributes);
    CHECK(find(&symbol, kernel));
    *attributes = kernel_attributes(symbol);
    return cudaSuccess;
}

cudaError_t cudaFuncSetAttribute(const void *kernel, enum cudaFuncAttribute attribute, int value)
{
    Symbol *symbol;
    CHECK(find(&symbol, kernel));
    if (attribute == cudaFuncAttributeMaxDynamicSharedMemorySize) {
        REQUIRE_VALID(value >= 0 && symbol->kernel->shared_bytes + (size_t)value <= DEVICE_MAX_SHARED_BYTES);
        symbol->max_dynamic_shared_bytes = value;
    } else {
        REQUIRE_VALID(attribute == cudaFuncAttributePreferredSharedMemoryCarveout);
        REQUIRE_VALID(value >= cudaSharedmemCarveoutDefault && value <= cudaSharedmemCarveoutMaxShared);
        symbol->shared_carveout = value;
    }
    cudaGetLastError(); /* as in NVIDIA's runtime, success here clears the last error */
    return cudaSuccess;
}

cudaError_t cudaKernelSetAttributeForDevice(cudaKernel_t kernel, enum cudaFuncAttribute attribute, int value,
                                            int device)
{
    REQUIRE(device_at(device), cudaErrorInvalidDevice);
    return cudaFuncSetAttribute(kernel, attribute, value);
}

/* Both of these are preferences, which a device is free to ignore. */

cudaError_t cudaFuncSetCacheConfig(const void *kernel, enum cudaFuncCache config)
{
    REQUIRE_VALID((unsigned)config <= cudaFuncCachePreferEqual);
    return find(&(Symbol *){0}, kernel);
}

cudaError_t cudaFuncSetSharedMemConfig(const void *kernel, enum cudaSharedMemConfig config)
{
    REQUIRE_VALID((unsigned)config <= cudaSharedMemBankSizeEightByte);
    return find(&(Symbol *){0}, kernel);
}

/* The driver API knows a kernel by the same address. */
cudaError_t cudaGetFuncBySymbol(cudaFunction_t *function, const void *kernel)
{
    REQUIRE_VALID(function);
    *function = (cudaFunction_t)kernel;
    return find(&(Symbol *){0}, kernel);
}

cudaError_t cudaGetKernel(cudaKernel_t *handle, const void *kernel)
{
    return cudaGetFuncBySymbol((cudaFunction_t *)handle, kernel);
}

cudaError_t cudaFuncGetName(const char **name, const void *kernel)
{
    Symbol *symbol;
    REQUIRE_VALID(name);
    CHECK(find(&symbol, kernel));
    *name = symbol->name;
    return cudaSuccess;
}

cudaError_t cudaFuncGetParamInfo(const void *kernel, size_t index, size_t *offset, size_t *size)
{
    Symbol *symbol;
    CHECK(find(&symbol, kernel));
    REQUIRE_VALID(offset && index < symbol->kernel->param_count);
    *offset = symbol->kernel->params[index].offset;
    if (size)
        *size = symbol->kernel->params[index].size;
    return cudaSuccess;
}

cudaError_t cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int *blocks, const void *kernel, int threads,
                                                                   size_t shared_bytes, unsigned flags)
{
    Symbol *symbol;
    CHECK(find(&symbol, kernel));
    REQUIRE_VALID(blocks && threads > 0 && flags <= cudaOccupancyDisableCachingOverride);
    *blocks = kernel_occupancy(symbol, threads, shared_bytes);
    return cudaSuccess;
}

cudaError_t cudaOccupancyMaxActiveBlocksPerMultiprocessor(int *blocks, const void *kernel, int threads,
                                                          size_t shared_bytes)
{
    return cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(blocks, kernel, threads, shared_bytes,
                                                                  cudaOccupancyDefault);
}

cudaError_t cudaOccupancyAvailableDynamicSMemPerBlock(size_t *shared_bytes, const void *kernel, int blocks, int threads)
{
    Symbol *symbol;
    CHECK(find(&symbol, kernel));
    REQUIRE_VALID(shared_bytes && blocks > 0 && threads > 0 && kernel_occupancy(symbol, threads, 0) >= blocks);
    size_t fits = 0;
    for (size_t step = (size_t)1 << 17; step; step /= 2)
        if (kernel_occupancy(symbol, threads, fits + step) >= blocks)
            fits += step;
    *shared_bytes = fits;
    return cudaSuccess;
}
