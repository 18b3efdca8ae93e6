/* virtual_memory.h: addresses and memory that are allocated apart, and joined by mappings. These are the system's own,
 * so memory can be mapped twice or in another process, and an access that is not allowed faults. All devices are one
 * CPU, so an address allows the most that any of them has been given. */
#ifndef WARPCC_CUDA_VIRTUAL_MEMORY_H
#define WARPCC_CUDA_VIRTUAL_MEMORY_H

#include "libs/cuda/call.h"

typedef CUmemGenericAllocationHandle MemoryHandle;

Status virtual_granularity(size_t *size, const CUmemAllocationProp *properties, CUmemAllocationGranularity_flags kind);
Status virtual_reserve(CUdeviceptr *address, size_t size, size_t alignment, CUdeviceptr wanted);
Status virtual_free(CUdeviceptr address, size_t size);

Status virtual_create(MemoryHandle *handle, size_t size, const CUmemAllocationProp *properties);
Status virtual_retain(MemoryHandle *handle, const void *pointer);
Status virtual_release(MemoryHandle handle);
Status virtual_properties(CUmemAllocationProp *properties, MemoryHandle handle);
Status virtual_export(void *shareable, MemoryHandle handle, CUmemAllocationHandleType type);
Status virtual_import(MemoryHandle *handle, const void *shareable, CUmemAllocationHandleType type);

Status virtual_map(CUdeviceptr address, size_t size, size_t offset, MemoryHandle handle);
Status virtual_unmap(CUdeviceptr address, size_t size);
Status virtual_set_access(CUdeviceptr address, size_t size, const CUmemAccessDesc *access, size_t count);
Status virtual_access(unsigned long long *flags, const CUmemLocation *location, CUdeviceptr address);

#endif
