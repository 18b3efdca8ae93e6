// What a GPU answers to doubtful arguments of the device, stream, event and kernel calls.
#include "../common.cuh"

__global__ void hold(const volatile int *flag)
{
    while (!*flag) {
    }
}

__global__ void tile(int *out)
{
    __shared__ int s[256];
    s[threadIdx.x] = 1;
    __syncthreads();
    if (out)
        *out = s[255 - threadIdx.x];
}

int main()
{
    cudaStream_t s;
    cudaEvent_t a, b, untimed;
    float ms;
    int *flag, n, least, greatest;
    size_t size;
    cudaMallocHost(&flag, 4);
    *flag = 0;
    TRY(cudaStreamCreateWithFlags(&s, 2));
    TRY(cudaStreamDestroy(0));
    TRY(cudaStreamCreateWithPriority(&s, 0, -100));
    cudaStreamGetPriority(s, &n);
    cudaDeviceGetStreamPriorityRange(&least, &greatest);
    printf("priority %d in %d..%d\n", n, least, greatest);
    TRY(cudaEventCreateWithFlags(&a, 8));
    TRY(cudaEventCreateWithFlags(&a, cudaEventInterprocess));
    TRY(cudaEventRecord(nullptr));
    TRY(cudaEventDestroy(nullptr));
    cudaEventCreate(&a);
    cudaEventCreate(&b);
    cudaEventCreateWithFlags(&untimed, cudaEventDisableTiming);
    TRY(cudaEventQuery(a));
    TRY(cudaEventSynchronize(a));
    TRY(cudaStreamWaitEvent(s, a));
    TRY(cudaEventElapsedTime(&ms, a, b));
    cudaEventRecord(a, s);
    cudaEventRecord(untimed, s);
    cudaStreamSynchronize(s);
    TRY(cudaEventElapsedTime(&ms, a, untimed));
    cudaGetLastError();
    hold<<<1, 1, 0, s>>>(flag);
    cudaEventRecord(b, s);
    TRY(cudaEventQuery(b));
    TRY(cudaStreamQuery(s));
    TRY(cudaStreamQuery(0));
    TRY(cudaGetLastError());
    TRY(cudaEventElapsedTime(&ms, a, b));
    TRY(cudaGetLastError());
    TRY(cudaStreamDestroy(s));
    *(volatile int *)flag = 1;
    TRY(cudaEventSynchronize(b));

    TRY(cudaLaunchKernel((const void *)&n, 1, 1, nullptr, 0, 0));
    TRY(cudaLaunchKernel((const void *)nullptr, 1, 1, nullptr, 0, 0));
    tile<<<1, 256, 47 * 1024>>>(nullptr);
    TRY(cudaGetLastError());
    tile<<<1, 256, 47 * 1024 + 1>>>(nullptr);
    TRY(cudaGetLastError());
    TRY(cudaFuncSetAttribute(tile, cudaFuncAttributeMaxDynamicSharedMemorySize, 1 << 20));
    TRY(cudaFuncSetAttribute(tile, cudaFuncAttributePreferredSharedMemoryCarveout, 101));
    TRY(cudaFuncSetAttribute(tile, cudaFuncAttributeMaxDynamicSharedMemorySize, 96 * 1024));
    tile<<<1, 256, 96 * 1024>>>(nullptr);
    TRY(cudaGetLastError());
    TRY(cudaOccupancyMaxActiveBlocksPerMultiprocessor(&n, tile, 0, 0));
    TRY(cudaOccupancyMaxActiveBlocksPerMultiprocessor(&n, tile, 2048, 0));
    printf("%d blocks\n", n);
    int *none = nullptr;
    void *arguments[] = {&none};
    TRY(cudaLaunchCooperativeKernel(tile, 1 << 20, 256, arguments));

    TRY(cudaDeviceGetAttribute(&n, (cudaDeviceAttr)9999, 0));
    TRY(cudaDeviceGetAttribute(&n, cudaDevAttrWarpSize, 99));
    TRY(cudaDeviceSetLimit((cudaLimit)99, 1));
    TRY(cudaDeviceSetLimit(cudaLimitStackSize, 1 << 30));
    TRY(cudaSetDeviceFlags(0x100));
    TRY(cudaSetDeviceFlags(cudaDeviceScheduleBlockingSync));
    unsigned flags;
    cudaGetDeviceFlags(&flags);
    printf("flags %u\n", flags);
    TRY(cudaDeviceEnablePeerAccess(0, 0));
    for (cudaLimit limit : {cudaLimitStackSize, cudaLimitMallocHeapSize}) {
        cudaDeviceGetLimit(&size, limit);
        printf("limit %d is %zu\n", limit, size);
    }
    printf("%s, %s\n", cudaGetErrorName((cudaError_t)12345), cudaGetErrorString((cudaError_t)12345));
}
