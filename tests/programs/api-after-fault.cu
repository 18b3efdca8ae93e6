// Which calls repeat a kernel's fault, and which still answer.
#include "../common.cuh"

__device__ int variable;

__global__ void write(int *to) { *to = 1; }

int main()
{
    int *device = zeros<int>(4), *shared = managed<int>(4), *pinned, number, other;
    size_t size, total;
    void *pointer;
    unsigned flags;
    cudaStream_t stream;
    cudaEvent_t event;
    cudaGraph_t graph;
    cudaGraphExec_t executable;
    cudaGraphNode_t node;
    cudaMemPool_t pool;
    cudaFuncCache cache;
    cudaDeviceProp properties;
    cudaPointerAttributes attributes;
    cudaFuncAttributes kernel;
    cudaStreamCaptureStatus capture;
    cudaMemLocation first = {cudaMemLocationTypeDevice};
    cudaMallocHost(&pinned, 16);
    cudaStreamCreate(&stream);
    cudaEventCreate(&event);
    cudaDeviceGetDefaultMemPool(&pool, 0);
    cudaGraphCreate(&graph, 0);
    cudaGraphInstantiate(&executable, graph);
    write<<<1, 1>>>(unknown((int *)8));
    TRY(cudaDeviceSynchronize());

    TRY(cudaGetDevice(&number));
    TRY(cudaSetDevice(0));
    TRY(cudaGetDeviceCount(&number));
    TRY(cudaGetDeviceFlags(&flags));
    TRY(cudaGetDeviceProperties(&properties, 0));
    TRY(cudaDeviceGetAttribute(&number, cudaDevAttrWarpSize, 0));
    TRY(cudaDeviceGetStreamPriorityRange(&number, &other));
    TRY(cudaDeviceGetCacheConfig(&cache));
    TRY(cudaDeviceSetCacheConfig(cudaFuncCachePreferL1));
    TRY(cudaDeviceGetLimit(&size, cudaLimitStackSize));
    TRY(cudaDeviceSetLimit(cudaLimitStackSize, 2048));
    TRY(cudaMemGetInfo(&size, &total));
    TRY(cudaHostGetDevicePointer(&pointer, pinned, 0));
    TRY(cudaHostGetFlags(&flags, pinned));
    TRY(cudaPointerGetAttributes(&attributes, device));
    TRY(cudaMemAdvise(shared, 16, cudaMemAdviseSetReadMostly, first));
    TRY(cudaMemRangeGetAttribute(&number, 4, cudaMemRangeAttributeReadMostly, shared, 16));
    TRY(cudaMemPrefetchAsync(shared, 16, first, 0));
    TRY(cudaMemcpy(device, pinned, 0, cudaMemcpyDefault));
    TRY(cudaMemcpyAsync(device, pinned, 0, cudaMemcpyDefault));
    TRY(cudaMemcpy2D(device, 4, pinned, 4, 0, 0, cudaMemcpyDefault));
    TRY(cudaMemset(device, 0, 0));
    TRY(cudaGetSymbolSize(&size, variable));
    TRY(cudaFuncGetAttributes(&kernel, write));
    TRY(cudaStreamGetFlags(stream, &flags));
    TRY(cudaStreamIsCapturing(stream, &capture));
    TRY(cudaEventQuery(event));
    TRY(cudaDeviceGetDefaultMemPool(&pool, 0));
    TRY(cudaMemPoolTrimTo(pool, 0));
    TRY(cudaGraphAddEmptyNode(&node, graph, nullptr, 0));
    TRY(cudaGraphLaunch(executable, stream));
    TRY(cudaGraphExecDestroy(executable));
    TRY(cudaGraphDestroy(graph));
    TRY(cudaGraphCreate(&graph, 0));
    TRY(cudaEventDestroy(event));
    TRY(cudaStreamDestroy(stream));
    TRY(cudaFreeHost(pinned));
    TRY(cudaFree(nullptr));
    TRY(cudaFree(device));
}
