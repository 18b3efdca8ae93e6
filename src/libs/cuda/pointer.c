#include "libs/cuda/pointer.h"

#include "libs/cuda/context.h"

Status pointer_range(CUdeviceptr *start, size_t *size, CUdeviceptr address)
{
    WarpccAllocation found;
    REQUIRE(__warpcc_find_allocation(at(address), &found), CUDA_ERROR_NOT_FOUND);
    if (start)
        *start = (uintptr_t)found.start;
    if (size)
        *size = found.size;
    return CUDA_SUCCESS;
}

static unsigned memory_type(const WarpccAllocation *found)
{
    return !found->start ? 0 : found->type == cudaMemoryTypeHost ? CU_MEMORYTYPE_HOST : CU_MEMORYTYPE_DEVICE;
}

static Status answer(void *value, CUpointer_attribute attribute, char *address, const WarpccAllocation *found)
{
    bool is_known = found->start != NULL;
    REQUIRE_VALID(value);
    switch (attribute) {
    case CU_POINTER_ATTRIBUTE_CONTEXT: *(CUcontext *)value = context_of(found->device, found->context); break;
    case CU_POINTER_ATTRIBUTE_MEMORY_TYPE: *(unsigned *)value = memory_type(found); break;
    case CU_POINTER_ATTRIBUTE_DEVICE_POINTER: *(void **)value = is_known ? address : NULL; break;
    case CU_POINTER_ATTRIBUTE_HOST_POINTER:
        *(void **)value = found->type == cudaMemoryTypeDevice ? NULL : address;
        break;
    case CU_POINTER_ATTRIBUTE_IS_MANAGED: *(unsigned *)value = found->type == cudaMemoryTypeManaged; break;
    case CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL: *(int *)value = found->device; break;
    case CU_POINTER_ATTRIBUTE_MAPPING_BASE_ADDR:
    case CU_POINTER_ATTRIBUTE_RANGE_START_ADDR: *(void **)value = found->start; break;
    case CU_POINTER_ATTRIBUTE_MAPPING_SIZE:
    case CU_POINTER_ATTRIBUTE_RANGE_SIZE: *(size_t *)value = found->size; break;
    case CU_POINTER_ATTRIBUTE_SYNC_MEMOPS: *(unsigned *)value = found->is_synchronous; break;
    case CU_POINTER_ATTRIBUTE_BUFFER_ID: *(uint64_t *)value = found->id; break;
    case CU_POINTER_ATTRIBUTE_MAPPED: *(unsigned *)value = is_known; break;
    case CU_POINTER_ATTRIBUTE_ACCESS_FLAGS:
        *(unsigned *)value = is_known ? CU_MEM_ACCESS_FLAGS_PROT_READWRITE : 0;
        break;
    case CU_POINTER_ATTRIBUTE_ALLOWED_HANDLE_TYPES: *(uint64_t *)value = 0; break;
    case CU_POINTER_ATTRIBUTE_MEMPOOL_HANDLE: *(void **)value = found->pool; break;
    case CU_POINTER_ATTRIBUTE_IS_LEGACY_CUDA_IPC_CAPABLE:
    case CU_POINTER_ATTRIBUTE_IS_GPU_DIRECT_RDMA_CAPABLE:
    case CU_POINTER_ATTRIBUTE_IS_HW_DECOMPRESS_CAPABLE: *(unsigned *)value = false; break;
    default:
        return attribute && attribute <= CU_POINTER_ATTRIBUTE_IS_HW_DECOMPRESS_CAPABLE ? CUDA_ERROR_NOT_SUPPORTED
                                                                                       : CUDA_ERROR_INVALID_VALUE;
    }
    return CUDA_SUCCESS;
}

Status pointer_attribute(void *value, CUpointer_attribute attribute, CUdeviceptr address)
{
    WarpccAllocation found;
    REQUIRE_VALID(__warpcc_find_allocation(at(address), &found));
    REQUIRE_VALID(attribute != CU_POINTER_ATTRIBUTE_HOST_POINTER || found.type != cudaMemoryTypeDevice);
    return answer(value, attribute, at(address), &found);
}

Status pointer_attributes(unsigned count, const CUpointer_attribute *attributes, void **values, CUdeviceptr address)
{
    WarpccAllocation found = {.device = CU_DEVICE_INVALID};
    REQUIRE_VALID(attributes && values);
    __warpcc_find_allocation(at(address), &found);
    for (unsigned i = 0; i < count; i++)
        CHECK(answer(values[i], attributes[i], at(address), &found));
    return CUDA_SUCCESS;
}
