/* The driver API's answers, to good arguments and to bad ones. */
#include "show.h"

#include <string.h>

#define MIB ((size_t)1 << 20)

static const char ptx[] = ".version 7.0 .target sm_80 .address_size 64\n"
                          ".global .u32 counter = 7;\n"
                          ".visible .entry add(.param .u64 to, .param .u32 amount) .maxntid 256 {\n"
                          "  .reg .b64 a, b; .reg .b32 i, x, y;\n"
                          "  ld.param.u64 a, [to]; ld.param.u32 y, [amount]; mov.u32 i, %tid.x;\n"
                          "  mad.wide.u32 b, i, 4, a; ld.global.u32 x, [b]; add.u32 x, x, y; st.global.u32 [b], x;\n"
                          "  red.global.add.u32 [counter], 1; }\n"
                          ".visible .entry sample(.param .u64 to, .param .u64 texture) {\n"
                          "  .reg .b64 a, t; .reg .f32 r<4>, x;\n"
                          "  ld.param.u64 a, [to]; ld.param.u64 t, [texture]; mov.f32 x, 1.0;\n"
                          "  tex.2d.v4.f32.f32 {r0, r1, r2, r3}, [t, {x, x}]; st.global.f32 [a], r0; }\n";

static CUcontext context;
static CUmodule module;
static CUfunction add;
static CUdeviceptr words;
static int number;
static size_t size;

static void before_contexts(void)
{
    CUdevice device;
    CUcontext current = (CUcontext)&device;
    CUstream stream;
    const char *text = NULL;
    SHOW(cuDeviceGetCount(&number));
    SHOW(cuMemAlloc(&words, 4));
    SHOW(cuDriverGetVersion(&number));
    SHOW(cuInit(1));
    SHOW(cuInit(0));
    SHOW(cuDeviceGet(&device, 99));
    SHOW(cuDeviceGet(NULL, 0));
    SHOW(cuDeviceGetAttribute(&number, CU_DEVICE_ATTRIBUTE_MAX, 0));
    SHOW(cuDeviceGetAttribute(&number, CU_DEVICE_ATTRIBUTE_WARP_SIZE, -1));
    SHOW(cuGetErrorName((CUresult)9, &text)); // NOLINT(clang-analyzer-optin.core.EnumCastOutOfRange)
    MUST(cuGetErrorString(CUDA_ERROR_INVALID_CONTEXT, &text));
    MUST(cuCtxGetCurrent(&current));
    printf("%s, current %d\n", text, current != NULL);
    SHOW(cuMemAlloc(&words, 4));
    SHOW(cuStreamCreate(&stream, 0));
    SHOW(cuStreamSynchronize(NULL));
    SHOW(cuModuleLoadData(&module, ptx));
    SHOW(cuCtxSynchronize());
    SHOW(cuCtxPopCurrent(&current));
    SHOW(cuCtxPushCurrent(NULL));
    SHOW(cuCtxSetCurrent(NULL));
    SHOW(cuCtxDestroy(NULL));
    SHOW(cuCtxCreate(&current, NULL, 3, 0));
    SHOW(cuCtxCreate(&current, NULL, 0, 99));
    SHOW(cuDevicePrimaryCtxRelease(0));
}

static void contexts(void)
{
    CUcontext primary, other, seen;
    CUdeviceptr owned;
    unsigned flags;
    MUST(cuDevicePrimaryCtxGetState(0, &flags, &number));
    printf("primary: flags %u, active %d\n", flags, number);
    MUST(cuDevicePrimaryCtxSetFlags(0, CU_CTX_SCHED_YIELD));
    MUST(cuDevicePrimaryCtxRetain(&primary, 0));
    MUST(cuDevicePrimaryCtxGetState(0, &flags, &number));
    printf("primary: flags %u, active %d\n", flags, number);
    SHOW(cuCtxDestroy(primary));
    MUST(cuCtxSetCurrent(primary));
    MUST(cuDevicePrimaryCtxRelease(0));
    SHOW(cuMemAlloc(&owned, 4));
    MUST(cuCtxSetCurrent(NULL));

    MUST(cuCtxCreate(&context, NULL, 0, 0));
    MUST(cuMemAlloc(&words, 4096));
    MUST(cuCtxCreate(&other, NULL, CU_CTX_SCHED_BLOCKING_SYNC, 0));
    MUST(cuCtxGetFlags(&flags));
    MUST(cuMemAlloc(&owned, 8 * MIB));
    MUST(cuPointerGetAttribute((void *)&seen, CU_POINTER_ATTRIBUTE_CONTEXT, words));
    printf("flags %u, owner is the first %d\n", flags, seen == context);
    MUST(cuCtxDestroy(other));
    MUST(cuCtxGetCurrent(&seen));
    printf("the first is current again %d\n", seen == context);
    SHOW(cuMemGetAddressRange(NULL, &size, owned));
    SHOW(cuMemGetAddressRange(NULL, &size, words + 9));
    MUST(cuCtxGetApiVersion(context, &flags));
    printf("size %zu, version %u\n", size, flags);
}

static void memory(void)
{
    CUdeviceptr address, managed;
    unsigned host[4] = {1, 2, 3, 4}, type = 9, is_managed = 9;
    void *pinned;
    SHOW(cuMemAlloc(&address, 0));
    SHOW(cuMemAlloc(NULL, 4));
    SHOW(cuMemAlloc(&address, (size_t)1 << 50));
    SHOW(cuMemAllocPitch(&address, &size, 8, 8, 3));
    SHOW(cuMemAllocManaged(&managed, 64, 0));
    SHOW(cuMemFree(0));
    SHOW(cuMemFree(words + 4));
    SHOW(cuMemcpyHtoD((CUdeviceptr)host, host, 4));
    SHOW(cuMemcpyDtoH(host, words, 0));
    SHOW(cuMemsetD32(words + 2, 0, 1));
    SHOW(cuMemsetD8(words, 0, 64 * MIB));
    MUST(cuMemsetD32(words, 0x11223344, 8));
    MUST(cuMemsetD16(words + 6, 0xabcd, 3));
    MUST(cuMemsetD2D8(words + 17, 8, 0xee, 2, 2));
    show_words("fills", words, 8);

    MUST(cuMemAllocManaged(&managed, 64, CU_MEM_ATTACH_GLOBAL));
    MUST(cuMemAllocHost(&pinned, 64));
    SHOW(cuPointerGetAttribute(&type, CU_POINTER_ATTRIBUTE_MEMORY_TYPE, (CUdeviceptr)host));
    SHOW(cuPointerGetAttribute(&address, CU_POINTER_ATTRIBUTE_HOST_POINTER, words));
    CUpointer_attribute asked[] = {CU_POINTER_ATTRIBUTE_MEMORY_TYPE, CU_POINTER_ATTRIBUTE_IS_MANAGED,
                                   CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL};
    CUdeviceptr addresses[] = {words, managed, (CUdeviceptr)pinned, (CUdeviceptr)host};
    for (int i = 0; i < 4; i++) {
        MUST(cuPointerGetAttributes(3, asked, (void *[]){&type, &is_managed, &number}, addresses[i]));
        printf("type %u, managed %u, device %d\n", type, is_managed, number);
    }
    MUST(cuMemAllocAsync(&address, 64, NULL));
    MUST(cuMemcpyHtoDAsync(address, host, sizeof host, NULL));
    MUST(cuMemcpyAsync(managed, address, sizeof host, NULL));
    MUST(cuMemFreeAsync(address, NULL));
    show_words("through a pool", managed, 4);
}

static void arrays(void)
{
    unsigned char host[3][8];
    for (unsigned i = 0; i < 3 * 8; i++)
        host[i / 8][i % 8] = (unsigned char)(10 * i);
    CUarray array;
    CUDA_ARRAY_DESCRIPTOR shape = {4, 2, CU_AD_FORMAT_UNSIGNED_INT8, 3};
    SHOW(cuArrayCreate(&array, &shape));
    shape.NumChannels = 2;
    MUST(cuArrayCreate(&array, &shape));
    CUDA_MEMCPY2D in = {.srcY = 1,
                        .srcMemoryType = CU_MEMORYTYPE_HOST,
                        .srcHost = host,
                        .srcPitch = 8,
                        .dstMemoryType = CU_MEMORYTYPE_ARRAY,
                        .dstArray = array,
                        .WidthInBytes = 8,
                        .Height = 3};
    SHOW(cuMemcpy2D(&in));
    in.Height = 2;
    MUST(cuMemcpy2D(&in));
    MUST(cuMemsetD32(words, 0, 8));
    CUDA_MEMCPY3D out = {.srcXInBytes = 2,
                         .srcMemoryType = CU_MEMORYTYPE_ARRAY,
                         .srcArray = array,
                         .dstXInBytes = 4,
                         .dstMemoryType = CU_MEMORYTYPE_DEVICE,
                         .dstDevice = words,
                         .dstPitch = 2,
                         .dstHeight = 2,
                         .WidthInBytes = 4,
                         .Height = 2,
                         .Depth = 1};
    SHOW(cuMemcpy3D(&out));
    out.dstPitch = 16;
    MUST(cuMemcpy3D(&out));
    show_words("a box of an array", words, 8);

    CUtexObject texture;
    CUfunction sample;
    CUDA_RESOURCE_DESC resource = {CU_RESOURCE_TYPE_ARRAY, {.array = {array}}};
    CUDA_TEXTURE_DESC modes = {.filterMode = CU_TR_FILTER_MODE_LINEAR};
    MUST(cuTexObjectCreate(&texture, &resource, &modes, NULL));
    MUST(cuModuleGetFunction(&sample, module, "sample"));
    MUST(launch(sample, 1, 1, (void *[]){&words, &texture}));
    show_words("filtered", words, 1);
    MUST(cuTexObjectGetTextureDesc(&modes, texture));
    MUST(cuArrayGetDescriptor(&shape, array));
    printf("filter %d, flags %u, %zu by %zu of %u\n", modes.filterMode, modes.flags, shape.Width, shape.Height,
           shape.NumChannels);
    MUST(cuTexObjectDestroy(texture));
    MUST(cuArrayDestroy(array));
    SHOW(cuArrayDestroy(NULL));
}

static void modules(void)
{
    char log[512] = "";
    CUjit_option options[] = {CU_JIT_ERROR_LOG_BUFFER, CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES};
    void *values[] = {log, (void *)sizeof log};
    SHOW(cuModuleLoad(&module, "no such file"));
    SHOW(cuModuleLoadData(&module, NULL));
    SHOW(cuModuleLoadData(&module, "neither PTX nor a cubin"));
    SHOW(cuModuleLoadData(&module, ""));
    SHOW(cuModuleLoadDataEx(&module, ".version 7.0 .target sm_80 .address_size 64 .entry k() { frobnicate; }", 2,
                            options, values));
    printf("the log names it %d\n", strstr(log, "frobnicate") != NULL);
    MUST(cuModuleLoadData(&module, ptx));
    SHOW(cuModuleGetFunction(&add, module, "counter"));
    SHOW(cuModuleGetFunction(&add, NULL, "add"));
    SHOW(cuModuleGetFunction(&add, module, NULL));
    SHOW(cuModuleGetGlobal(NULL, &size, module, "add"));
    SHOW(cuModuleGetGlobal(NULL, NULL, module, "counter"));
    SHOW(cuModuleUnload(NULL));
    MUST(cuModuleGetFunction(&add, module, "add"));
    MUST(cuFuncGetAttribute(&number, CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK, add));
    int blocks, threads;
    MUST(cuOccupancyMaxPotentialBlockSize(&blocks, &threads, add, NULL, 0, 0));
    printf("at most %d threads, best %d\n", number, threads);
    SHOW(cuFuncSetAttribute(add, CU_FUNC_ATTRIBUTE_NUM_REGS, 1));
}

static void launches(void)
{
    struct {
        CUdeviceptr to;
        unsigned amount;
    } packed = {words, 1};
    void *arguments[] = {&packed.to, &packed.amount};
    void *extra[] = {CU_LAUNCH_PARAM_BUFFER_POINTER, &packed, CU_LAUNCH_PARAM_BUFFER_SIZE, &size, CU_LAUNCH_PARAM_END};
    MUST(cuMemsetD32(words, 0, 8));
    SHOW(launch(NULL, 1, 1, arguments));
    SHOW(launch(add, 0, 1, arguments));
    SHOW(launch(add, 1, 512, arguments));
    SHOW(launch(add, 1, 1, NULL));
    size = 12;
    SHOW(cuLaunchKernel(add, 1, 1, 1, 1, 1, 1, 0, NULL, arguments, extra));
    SHOW(cuLaunchKernel(add, 1, 1, 1, 1, 1, 1, MIB, NULL, arguments, NULL));
    MUST(launch(add, 1, 1, arguments));
    MUST(cuLaunchKernel(add, 1, 1, 1, 2, 1, 1, 0, NULL, NULL, extra));
    MUST(cuLaunchKernelEx(&(CUlaunchConfig){1, 1, 1, 3, 1, 1}, add, arguments, NULL));
    MUST(cuFuncSetBlockShape(add, 4, 1, 1));
    MUST(cuParamSetv(add, 0, &words, sizeof words));
    MUST(cuParamSeti(add, 8, 0x10));
    MUST(cuParamSetSize(add, 12));
    MUST(cuLaunchGrid(add, 1, 1));
    show_words("four ways to launch", words, 5);

    CUgraph graph;
    CUgraphExec executable;
    CUgraphNode node;
    CUstream stream;
    CUDA_KERNEL_NODE_PARAMS parameters;
    MUST(cuStreamCreate(&stream, CU_STREAM_DEFAULT));
    MUST(cuStreamBeginCapture(stream, CU_STREAM_CAPTURE_MODE_GLOBAL));
    MUST(cuMemsetD16Async(words, 0x100, 4, stream));
    MUST(cuStreamEndCapture(stream, &graph));
    size_t count = 1;
    MUST(cuGraphGetNodes(graph, &node, &count));
    MUST(cuGraphAddKernelNode(&node, graph, (CUgraphNode[]){node}, 1,
                              &(CUDA_KERNEL_NODE_PARAMS){add, 1, 1, 1, 3, 1, 1, .extra = extra}));
    MUST(cuGraphKernelNodeGetParams(node, &parameters));
    MUST(cuGraphInstantiate(&executable, graph, 0));
    MUST(cuGraphLaunch(executable, stream));
    MUST(cuGraphLaunch(executable, stream));
    printf("the node's function %d, threads %u\n", parameters.func == add, parameters.blockDimX);
    show_words("a graph", words, 4);

    CUmodule twin;
    CUdeviceptr counter;
    MUST(cuModuleLoadData(&twin, ptx));
    MUST(cuModuleGetGlobal(&counter, NULL, module, "counter"));
    show_words("counter", counter, 1);
    MUST(cuModuleGetGlobal(&counter, NULL, twin, "counter"));
    show_words("that of a second load", counter, 1);
    MUST(cuModuleUnload(twin));
    size = 8;
    SHOW(cuLaunchKernel(add, 1, 1, 1, 1, 1, 1, 0, NULL, NULL, (void *[]){(void *)77, NULL, NULL}));
}

static void signals(void)
{
    CUstream waiter, writer;
    MUST(cuMemsetD32(words, 0, 2));
    MUST(cuCtxSynchronize());
    MUST(cuStreamCreate(&waiter, CU_STREAM_NON_BLOCKING));
    MUST(cuStreamCreate(&writer, CU_STREAM_NON_BLOCKING));
    MUST(cuStreamWaitValue32(waiter, words, 5, CU_STREAM_WAIT_VALUE_GEQ));
    MUST(cuStreamWriteValue32(waiter, words + 4, 9, 0));
    SHOW(cuStreamQuery(waiter));
    MUST(cuStreamWriteValue32(writer, words, 6, 0));
    MUST(cuStreamSynchronize(waiter));
    show_words("signals", words, 2);
    SHOW(cuStreamWriteValue32(writer, words + 1, 6, 0));
    SHOW(cuStreamDestroy(NULL));
}

static void virtual_memory(void)
{
    CUmemAllocationProp properties = {CU_MEM_ALLOCATION_TYPE_PINNED, .location = {CU_MEM_LOCATION_TYPE_DEVICE}};
    CUmemAccessDesc access = {properties.location, CU_MEM_ACCESS_FLAGS_PROT_READWRITE};
    CUmemGenericAllocationHandle handle;
    CUdeviceptr start;
    size_t unit;
    MUST(cuMemGetAllocationGranularity(&unit, &properties, CU_MEM_ALLOC_GRANULARITY_MINIMUM));
    SHOW(cuMemCreate(&handle, 4096, &properties, 0));
    SHOW(cuMemAddressReserve(&start, 100, 0, 0, 0));
    MUST(cuMemCreate(&handle, unit, &properties, 0));
    MUST(cuMemAddressReserve(&start, 3 * unit, 0, 0, 0));
    MUST(cuMemMap(start, unit, 0, handle, 0));
    SHOW(cuMemMap(start, unit, 0, handle, 0));
    SHOW(cuMemsetD8(start, 0, 4));
    MUST(cuMemMap(start + unit, unit, 0, handle, 0));
    SHOW(cuMemExportToShareableHandle(&number, handle, CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR, 0));
    MUST(cuMemRelease(handle));
    SHOW(cuMemSetAccess(start, 3 * unit, &access, 1));
    MUST(cuMemSetAccess(start, 2 * unit, &access, 1));
    MUST(cuMemcpyHtoD(start + unit - 4, (unsigned[]){1, 2}, 8));
    MUST(launch(add, 1, 1, (void *[]){&start, &(unsigned){0x40}}));
    show_words("mapped twice", start + unit - 4, 2);
    SHOW(cuMemFree(start));
    SHOW(cuMemAddressFree(start, 3 * unit));
    MUST(cuMemUnmap(start, unit));
    show_words("the second mapping", start + unit, 1);
    MUST(cuMemUnmap(start + unit, unit));
    SHOW(cuMemAddressFree(start, unit));
    MUST(cuMemAddressFree(start, 3 * unit));
}

static void look_up(const char *name, int version)
{
    void *call = &number;
    CUdriverProcAddressQueryResult outcome = CU_GET_PROC_ADDRESS_SUCCESS;
    CUresult status = cuGetProcAddress(name, &call, version, 0, &outcome);
    printf("%s of %d: %s", name, version, name_of(status));
    if (status == CUDA_SUCCESS)
        printf(", found %d, outcome %d", call != NULL, outcome);
    putchar('\n');
}

static void fault(void)
{
    MUST(launch(add, 1, 1, (void *[]){&(CUdeviceptr){8}, &number}));
    SHOW(cuCtxSynchronize());
    SHOW(cuMemAlloc(&words, 4));
    SHOW(cuCtxDestroy(context));
}

int main(void)
{
    before_contexts();
    contexts();
    memory();
    modules();
    arrays();
    launches();
    signals();
    virtual_memory();
    look_up("cuMemAlloc", 13000);
    look_up("cuMemAlloc_v2", 13000);
    look_up("cuNothing", 13000);
    look_up("cuMemAlloc", 99000);
    fault();
}
