/* usage: lifetimes MODULE
 * What outlives a context, and memory that is shared through a file descriptor. */
#include "show.h"

#include <unistd.h>

static CUcontext context;
static CUdeviceptr words;

static CUfunction load_add(const char *path)
{
    CUlibrary library;
    CUkernel kernel;
    int threads;
    MUST(cuLibraryLoadFromFile(&library, path, NULL, NULL, 0, NULL, NULL, 0));
    MUST(cuLibraryGetKernel(&kernel, library, "add"));
    MUST(cuKernelGetAttribute(&threads, CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK, kernel, 0));
    return (CUfunction)kernel;
}

static CUdeviceptr map(CUmemGenericAllocationHandle handle, size_t size, CUmemAccess_flags flags)
{
    CUdeviceptr start;
    MUST(cuMemAddressReserve(&start, size, 0, 0, 0));
    MUST(cuMemMap(start, size, 0, handle, 0));
    MUST(cuMemSetAccess(start, size, &(CUmemAccessDesc){{CU_MEM_LOCATION_TYPE_DEVICE}, flags}, 1));
    MUST(cuMemRelease(handle));
    return start;
}

int main(int argc, char **argv)
{
    unsigned flags;
    int is_active, descriptor;
    MUST(cuInit(0));
    CUfunction add = load_add(argv[argc - 1]);
    MUST(cuDevicePrimaryCtxGetState(0, &flags, &is_active));
    printf("a library takes the primary context %d\n", is_active);

    const size_t size = (size_t)2 << 20;
    const CUmemAllocationHandleType type = CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR;
    CUmemGenericAllocationHandle own, imported;
    MUST(cuCtxCreate(&context, 0, 0));
    MUST(cuMemCreate(&own, size,
                     &(CUmemAllocationProp){CU_MEM_ALLOCATION_TYPE_PINNED, type, {CU_MEM_LOCATION_TYPE_DEVICE}}, 0));
    MUST(cuMemExportToShareableHandle(&descriptor, own, type, 0));
    MUST(cuMemImportFromShareableHandle(&imported, (void *)(intptr_t)descriptor, type));
    close(descriptor);
    CUdeviceptr read_only = map(imported, size, CU_MEM_ACCESS_FLAGS_PROT_READ);
    words = map(own, size, CU_MEM_ACCESS_FLAGS_PROT_READWRITE);
    MUST(cuMemsetD32(words, 7, 1));
    show_words("imported", read_only, 1);
    MUST(launch(add, 1, 1, (void *[]){&read_only, &(unsigned){1}}));
    SHOW(cuCtxSynchronize());

    MUST(cuCtxDestroy(context));
    SHOW(cuCtxDestroy(context));
    MUST(cuCtxCreate(&context, 0, 0));
    MUST(launch(add, 1, 1, (void *[]){&words, &(unsigned){1}}));
    MUST(cuCtxSynchronize());
    show_words("in a new context", words, 1);
}
