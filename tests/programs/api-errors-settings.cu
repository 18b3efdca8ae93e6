// Which flags, limits, hints, pools and copies a GPU takes, and what it then reports.
#include "../common.cuh"

__global__ void add(int *sum, int value) { atomicAdd(sum, value); }

const cudaMemLocation first_device = {cudaMemLocationTypeDevice, 0}, no_device = {cudaMemLocationTypeDevice, 99};
cudaStream_t stream;

static void devices()
{
    for (unsigned flags : {1, 3, 4, 5, 7, 16, 32, 64, 128, 256, 0}) {
        unsigned kept = 0;
        cudaError_t error = cudaSetDeviceFlags(flags);
        cudaGetDeviceFlags(&kept);
        printf("flags %u: %s, now %u\n", flags, cudaGetErrorName(error), kept);
    }
    TRY(cudaInitDevice(0, 7, 0));
    int repeated[] = {0, 0};
    TRY(cudaSetValidDevices(repeated, 2));

    const struct {
        cudaLimit limit;
        size_t value;
    } limits[] = {{cudaLimitStackSize, 1001},
                  {cudaLimitMallocHeapSize, 1},
                  {cudaLimitMallocHeapSize, 10000001},
                  {cudaLimitMaxL2FetchGranularity, 32},
                  {cudaLimitMaxL2FetchGranularity, 256}};
    for (auto row : limits) {
        size_t kept = 0;
        cudaError_t error = cudaDeviceSetLimit(row.limit, row.value);
        cudaDeviceGetLimit(&kept, row.limit);
        printf("limit %d to %zu: %s, now %zu\n", row.limit, row.value, cudaGetErrorName(error), kept);
    }
}

static void launches()
{
    int *sum = zeros<int>(1), priority = 0;
    cudaKernel_t kernel;
    cudaLaunchAttribute attribute = {(cudaLaunchAttributeID)31};
    cudaLaunchConfig_t config = {1, 2, 0, stream, &attribute, 1};
    TRY(cudaLaunchKernelEx(&config, add, sum, 1));
    config.numAttrs = 0;
    TRY(cudaGetKernel(&kernel, add));
    TRY(cudaLaunchKernelEx(&config, kernel, sum, 10));
    show("sum", sum, 1);
    cudaFuncAttributes attributes;
    TRY(cudaKernelSetAttributeForDevice(kernel, cudaFuncAttributeMaxDynamicSharedMemorySize, 60000, 99));
    TRY(cudaKernelSetAttributeForDevice(kernel, cudaFuncAttributeMaxDynamicSharedMemorySize, 60000, 0));
    cudaFuncGetAttributes(&attributes, add);
    printf("dynamic shared memory %d\n", attributes.maxDynamicSharedSizeBytes);

    for (int wanted : {-2, -99, 99}) {
        attribute.val.priority = wanted;
        TRY(cudaStreamSetAttribute(stream, cudaStreamAttributePriority, &attribute.val));
        cudaStreamGetPriority(stream, &priority);
        printf("priority %d\n", priority);
    }

    cudaGraph_t graph;
    cudaGraphNode_t nodes[2];
    void *arguments[] = {&sum, &priority};
    cudaKernelNodeParams parameters = {(void *)add, 1, 1, 0, arguments};
    cudaGraphCreate(&graph, 0);
    for (cudaGraphNode_t &node : nodes)
        cudaGraphAddKernelNode(&node, graph, nullptr, 0, &parameters);
    attribute.val.priority = -1;
    cudaGraphKernelNodeSetAttribute(nodes[0], cudaLaunchAttributePriority, &attribute.val);
    TRY(cudaGraphKernelNodeCopyAttributes(nodes[1], nodes[0]));
    for (cudaGraphNode_t node : nodes) {
        cudaGraphKernelNodeGetAttribute(node, cudaLaunchAttributePriority, &attribute.val);
        printf("a node's priority %d\n", attribute.val.priority);
    }
}

static void managed_memory()
{
    char *memory = managed<char>(4096);
    void *pointer;
    unsigned flags;
    size_t pitch;
    TRY(cudaMemPrefetchAsync(memory, 0, first_device, 0, stream));
    TRY(cudaMemPrefetchAsync(memory, 8, no_device, 0, stream));
    TRY(cudaMemAdvise(memory, 0, cudaMemAdviseSetReadMostly, first_device));
    TRY(cudaMemAdvise(memory, 8, cudaMemAdviseSetAccessedBy, no_device));
    TRY(cudaMemAdvise(memory, 8, cudaMemAdviseSetPreferredLocation, no_device));
    TRY(cudaStreamAttachMemAsync(stream, memory, 8));
    TRY(cudaStreamAttachMemAsync(stream, memory + 8));
    TRY(cudaStreamAttachMemAsync(stream, memory, 4096));
    TRY(cudaStreamAttachMemAsync(nullptr, memory, 0, cudaMemAttachSingle));
    TRY(cudaStreamAttachMemAsync(nullptr, memory, 0, cudaMemAttachGlobal));
    TRY(cudaHostGetDevicePointer(&pointer, memory, 0));
    TRY(cudaHostGetFlags(&flags, memory));
    TRY(cudaFreeAsync(memory, stream));
    TRY(cudaFree(memory));
    TRY(cudaMallocPitch(&pointer, &pitch, 5, 0));
    printf("pitch %zu\n", pitch);
}

static void pools()
{
    const size_t mebibyte = 1 << 20;
    cudaMemPool_t pool;
    cudaMemPoolProps properties = {cudaMemAllocationTypePinned};
    TRY(cudaMemPoolCreate(&pool, &properties));
    properties.location = no_device;
    TRY(cudaMemPoolCreate(&pool, &properties));
    properties.location = first_device;
    properties.maxSize = 64 * mebibyte - 1000;
    TRY(cudaMemPoolCreate(&pool, &properties));
    TRY(cudaDeviceSetMemPool(99, pool));

    void *first, *second;
    TRY(cudaMallocAsync(&first, 200 * mebibyte, pool, stream));
    TRY(cudaMallocAsync(&first, 40 * mebibyte, pool, stream));
    TRY(cudaMallocAsync(&second, 40 * mebibyte, pool, stream));
    TRY(cudaMallocAsync(&second, 24 * mebibyte, pool, stream));
    TRY(cudaFreeAsync(first, stream));
    TRY(cudaMallocAsync(&first, 40 * mebibyte, pool, stream));
    cudaFreeAsync(second, stream);
    cudaStreamSynchronize(stream);

    unsigned long long peak = 0;
    int reuse = 7;
    cudaMemPoolSetAttribute(pool, cudaMemPoolAttrUsedMemHigh, &peak);
    cudaMemPoolGetAttribute(pool, cudaMemPoolAttrUsedMemHigh, &peak);
    cudaMemPoolSetAttribute(pool, cudaMemPoolReuseAllowOpportunistic, &reuse);
    cudaMemPoolGetAttribute(pool, cudaMemPoolReuseAllowOpportunistic, &reuse);
    printf("peak %llu, reuse %d\n", peak, reuse);
    for (auto flags : {cudaMemAccessFlagsProtNone, cudaMemAccessFlagsProtRead, cudaMemAccessFlagsProtReadWrite}) {
        cudaMemAccessDesc access = {first_device, flags};
        TRY(cudaMemPoolSetAccess(pool, &access, 1));
    }
}

static void batches()
{
    int *device = noise<int>(6, 100), *copies = zeros<int>(6), host[2] = {7, 8};
    void *to[] = {copies, copies + 2, copies + 4};
    const void *from[] = {device + 4, device, host};
    size_t sizes[] = {8, 4, 8}, starts[] = {0, 2}, late[] = {1, 2};
    cudaMemcpyAttributes attributes[] = {{cudaMemcpySrcAccessOrderStream}, {cudaMemcpySrcAccessOrderDuringApiCall}};
    TRY(cudaMemcpyBatchAsync(to, from, sizes, 3, attributes, starts, 2, nullptr));
    TRY(cudaMemcpyBatchAsync(to, from, sizes, 3, attributes, late, 2, stream));
    TRY(cudaMemcpyBatchAsync(to, from, sizes, 2, attributes, starts, 2, stream));
    TRY(cudaMemcpyBatchAsync(to, from, sizes, 3, attributes, starts, 0, stream));
    TRY(cudaMemcpyBatchAsync(to, from, sizes, 0, attributes, starts, 1, stream));
    TRY(cudaMemcpyBatchAsync(to, from, sizes, 3, cudaMemcpyAttributes{}, stream));
    show("refused", copies, 6);
    TRY(cudaMemcpyBatchAsync(to, from, sizes, 3, attributes, starts, 2, stream));
    host[0] = 0;
    show("copied", copies, 6);
    TRY(cudaMemcpyBatchAsync(to, from + 1, sizes, 1, attributes[0], stream));
    show("copied again", copies, 6);
    cudaGraph_t graph;
    cudaStreamBeginCapture(stream, cudaStreamCaptureModeRelaxed);
    TRY(cudaMemcpyBatchAsync(to, from, sizes, 2, attributes[0], stream));
    TRY(cudaStreamEndCapture(stream, &graph));
}

static void directions_of_boxes()
{
    static float pageable[16];
    cudaArray_t array;
    cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
    cudaMallocArray(&array, &format, 4, 4);
    for (bool from_array : {false, true}) {
        for (float *linear : {pageable, zeros<float>(16)}) {
            printf("%s an array, %s memory:", from_array ? "from" : "to", linear == pageable ? "host" : "device");
            for (int kind = cudaMemcpyHostToHost; kind <= cudaMemcpyDefault; kind++) {
                cudaMemcpy3DParms copy = {};
                (from_array ? copy.srcArray : copy.dstArray) = array;
                (from_array ? copy.dstPtr : copy.srcPtr) = make_cudaPitchedPtr(linear, 16, 4, 4);
                copy.extent = make_cudaExtent(4, 4, 1);
                copy.kind = (cudaMemcpyKind)kind;
                printf(" %d", cudaMemcpy3D(&copy));
            }
            putchar('\n');
        }
    }
}

static void empty_boxes()
{
    cudaMemcpy3DParms copy = {};
    TRY(cudaMemcpy3D(&copy));
    TRY(cudaMemcpy3DAsync(&copy));
    copy.srcPtr = make_cudaPitchedPtr(zeros<float>(16), 16, 4, 4);
    TRY(cudaMemcpy3D(&copy));
    copy.dstPtr = copy.srcPtr;
    TRY(cudaMemcpy3D(&copy));
    TRY(cudaMemcpy2D(nullptr, 0, nullptr, 0, 0, 0, cudaMemcpyDefault));
}

static void texture_modes()
{
    cudaResourceDesc resource = {cudaResourceTypeArray};
    cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
    cudaMallocArray(&resource.res.array.array, &format, 4, 4);
    cudaResourceDesc linear = {cudaResourceTypeLinear};
    linear.res.linear = {zeros<float>(16), format, 64};
    for (const cudaResourceDesc &each : {resource, linear}) {
        for (int wrong = 0; wrong < 6; wrong++) {
            cudaTextureDesc modes = {};
            void *fields[] = {&modes.addressMode[0], &modes.addressMode[1], &modes.addressMode[2],
                              &modes.filterMode,     &modes.readMode,       &modes.mipmapFilterMode};
            const int unknown_mode = 7;
            memcpy(fields[wrong], &unknown_mode, sizeof unknown_mode);
            cudaTextureObject_t texture;
            printf(" %d", cudaCreateTextureObject(&texture, &each, &modes, nullptr));
        }
        putchar('\n');
    }
}

int main()
{
    cudaStreamCreate(&stream);
    devices();
    launches();
    managed_memory();
    pools();
    batches();
    directions_of_boxes();
    empty_boxes();
    texture_modes();
}
