// The attributes that communication libraries ask of a pointer, and what a module's PTX may demand.
// flags: -lcuda
// not for: i686 aarch64 x86_64-w64
// Those lack the driver API, or cannot compile its modules.
#include "../driver-api/show.h"

static const char ptx[] = R"(
.version 7.0
.target sm_80
.address_size 64
.visible .global .u32 plain;
.visible .global .attribute(.managed) .u32 shared;
.visible .entry exact() .reqntid 8, 4, 1 { ret; }
)";

template <class T> T attribute(CUpointer_attribute name, CUdeviceptr address)
{
    T value = 0;
    MUST(cuPointerGetAttribute(&value, name, address));
    return value;
}

static unsigned long long id_of(CUdeviceptr address)
{
    return attribute<unsigned long long>(CU_POINTER_ATTRIBUTE_BUFFER_ID, address);
}

static void pointers()
{
    CUdeviceptr addresses[3];
    unsigned on = 1, off = 0;
    MUST(cuMemAlloc(&addresses[0], 64));
    MUST(cuMemAllocManaged(&addresses[1], 64, CU_MEM_ATTACH_GLOBAL));
    MUST(cuMemAllocHost((void **)&addresses[2], 64));
    for (CUdeviceptr address : addresses) {
        printf("synchronous: %u\n", attribute<unsigned>(CU_POINTER_ATTRIBUTE_SYNC_MEMOPS, address));
        SHOW(cuPointerSetAttribute(&on, CU_POINTER_ATTRIBUTE_SYNC_MEMOPS, address + 8));
        printf("synchronous: %u\n", attribute<unsigned>(CU_POINTER_ATTRIBUTE_SYNC_MEMOPS, address));
        SHOW(cuPointerSetAttribute(&off, CU_POINTER_ATTRIBUTE_SYNC_MEMOPS, address));
        printf("synchronous: %u\n", attribute<unsigned>(CU_POINTER_ATTRIBUTE_SYNC_MEMOPS, address));
    }
    SHOW(cuPointerSetAttribute(&on, CU_POINTER_ATTRIBUTE_SYNC_MEMOPS, (CUdeviceptr)&on));
    SHOW(cuPointerSetAttribute(&on, CU_POINTER_ATTRIBUTE_IS_MANAGED, addresses[0]));

    unsigned long long id = id_of(addresses[0]);
    printf("the same inside %d, another's differs %d\n", id_of(addresses[0] + 8) == id, id_of(addresses[1]) != id);
    MUST(cuMemFree(addresses[0]));
    MUST(cuMemAlloc(&addresses[0], 64));
    printf("a later one's differs %d\n", id_of(addresses[0]) != id);
}

static void modules()
{
    CUlibrary library;
    CUkernel kernel;
    CUdeviceptr address;
    int threads;
    MUST(cuLibraryLoadData(&library, ptx, nullptr, nullptr, 0, nullptr, nullptr, 0));
    SHOW(cuLibraryGetManaged(&address, nullptr, library, "plain"));
    SHOW(cuLibraryGetManaged(&address, nullptr, library, "shared"));
    printf("managed: %u\n", attribute<unsigned>(CU_POINTER_ATTRIBUTE_IS_MANAGED, address));
    SHOW(cuLibraryGetGlobal(&address, nullptr, library, "shared"));
    MUST(cuLibraryGetKernel(&kernel, library, "exact"));
    MUST(cuKernelGetAttribute(&threads, CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK, kernel, 0));
    printf("at most %d threads\n", threads);
    const unsigned shapes[][2] = {{8, 4}, {4, 8}, {8, 2}, {8, 8}, {1, 1}};
    for (const unsigned *shape : shapes)
        printf(
            "%u by %u: %s\n", shape[0], shape[1],
            name_of(cuLaunchKernel((CUfunction)kernel, 1, 1, 1, shape[0], shape[1], 1, 0, nullptr, nullptr, nullptr)));
}

int main()
{
    CUcontext context;
    MUST(cuInit(0));
    MUST(cuCtxCreate(&context, nullptr, 0, 0));
    pointers();
    modules();
}
