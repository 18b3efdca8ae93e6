// Which context a stream belongs to, who may unload a module, and how much of an allocation a mapping must take.
// flags: -lcuda
// not for: x86_64-w64 i686 aarch64
// Those lack the driver API, or its calls for virtual memory.
#include "../driver-api/show.h"

#include <initializer_list>

int main()
{
    CUcontext first, second, owner;
    CUstream stream;
    MUST(cuInit(0));
    MUST(cuCtxCreate(&first, nullptr, 0, 0));
    MUST(cuStreamCreate(&stream, 0));
    MUST(cuCtxCreate(&second, nullptr, 0, 0));
    for (CUstream each : {stream, CUstream(), CU_STREAM_PER_THREAD}) {
        MUST(cuStreamGetCtx(each, &owner));
        printf("first %d, second %d\n", owner == first, owner == second);
    }
    CUevent event;
    MUST(cuEventCreate(&event, 0));
    SHOW(cuEventRecord(event, stream));
    SHOW(cuEventRecord(event, nullptr));
    SHOW(cuStreamWaitEvent(stream, event, 0));
    MUST(cuCtxPushCurrent(first));
    SHOW(cuEventRecord(event, nullptr));
    MUST(cuCtxPopCurrent(&owner));

    CUlibrary library;
    CUmodule module;
    const char *ptx = ".version 7.0\n.target sm_80\n.address_size 64\n.visible .entry nothing() { ret; }";
    MUST(cuLibraryLoadData(&library, ptx, nullptr, nullptr, 0, nullptr, nullptr, 0));
    MUST(cuLibraryGetModule(&module, library));
    SHOW(cuModuleUnload(module));
    SHOW(cuLibraryUnload(library));

    CUmemAllocationProp properties = {CU_MEM_ALLOCATION_TYPE_PINNED};
    properties.location.type = CU_MEM_LOCATION_TYPE_DEVICE;
    CUmemGenericAllocationHandle memory;
    CUdeviceptr start;
    size_t unit;
    MUST(cuMemGetAllocationGranularity(&unit, &properties, CU_MEM_ALLOC_GRANULARITY_MINIMUM));
    MUST(cuMemCreate(&memory, 2 * unit, &properties, 0));
    MUST(cuMemAddressReserve(&start, 2 * unit, 0, 0, 0));
    SHOW(cuMemMap(start, unit, 0, memory, 0));
    SHOW(cuMemMap(start, 2 * unit, 0, memory, 0));
}
