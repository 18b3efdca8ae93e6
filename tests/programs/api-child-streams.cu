// flags: -rdc=true
// What kernels launch: its order in streams, events and tails, its arguments, and the other calls that kernels make.
#include "../common.cuh"

struct alignas(16) Wide {
    char tag;
    double value;
};

__global__ void append(int *p, int digit) { *p = *p * 10 + digit; }

template <class T> static __global__ void convert(T *p, bool flag, Wide wide, short small)
{
    extern __shared__ int staged[];
    staged[threadIdx.x] = threadIdx.x;
    __syncthreads();
    p[threadIdx.x] = staged[blockDim.x - 1 - threadIdx.x] + flag + wide.tag + (T)wide.value + small;
}

__global__ void with_tail(int *p, int digit)
{
    append<<<1, 1, 0, cudaStreamTailLaunch>>>(p, digit + 1);
    append<<<1, 1>>>(p, digit);
}

__global__ void order(int *p)
{
    cudaStream_t first, second;
    cudaEvent_t event;
    cudaStreamCreateWithFlags(&first, cudaStreamNonBlocking);
    cudaStreamCreateWithFlags(&second, cudaStreamNonBlocking);
    cudaEventCreateWithFlags(&event, cudaEventDisableTiming);
    with_tail<<<1, 1, 0, cudaStreamTailLaunch>>>(p, 5);
    append<<<1, 1, 0, cudaStreamTailLaunch>>>(p, 7);
    with_tail<<<1, 1, 0, first>>>(p, 1);
    append<<<1, 1, 0, first>>>(p, 3);
    cudaEventRecord(event, first);
    cudaStreamWaitEvent(second, event, 0);
    append<<<1, 1, 0, second>>>(p, 4);
    append<<<1, 1, 0, cudaStreamFireAndForget>>>(p + 1, 9);
    cudaEventDestroy(event);
    cudaStreamDestroy(first);
    cudaStreamDestroy(second);
}

__global__ void tree(int *leaves, int depth)
{
    if (depth)
        tree<<<2, 2>>>(leaves, depth - 1);
    else
        atomicAdd(leaves, 1);
}

__global__ void chain(int *count, int left)
{
    ++*count;
    if (left)
        chain<<<1, 1, 0, cudaStreamTailLaunch>>>(count, left - 1);
}

__device__ void (*chosen)(int *, int) = append;

__global__ void release(int *p) { cudaFree(p); }

__global__ void services(int *p)
{
    int *heap = nullptr;
    cudaMalloc(&heap, 40 * sizeof(int));
    cudaMemsetAsync(heap, 0, 40 * sizeof(int));
    convert<<<1, 33, 33 * sizeof(int)>>>(heap, true, Wide{2, 30.0}, 400);
    chosen<<<1, 1>>>(heap + 39, 8);
    cudaMemcpyAsync(p, heap, 40 * sizeof(int), cudaMemcpyDeviceToDevice);
    release<<<1, 1>>>(heap);
}

__global__ void questions()
{
    int device = -1, warp = 0, blocks = 0;
    cudaFuncAttributes attributes;
    cudaStream_t stream;
    cudaEvent_t event;
    const void *kernel = (const void *)append;
    TRY(cudaGetDevice(&device));
    TRY(cudaDeviceGetAttribute(&warp, cudaDevAttrWarpSize, device));
    TRY(cudaFuncGetAttributes(&attributes, kernel));
    TRY(cudaOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, kernel, 1024, 0));
    printf("%d %d %d %d\n", device, warp, attributes.maxThreadsPerBlock, blocks);
    TRY(cudaStreamCreateWithFlags(&stream, cudaStreamDefault));
    TRY(cudaEventCreateWithFlags(&event, cudaEventDefault));
}

__global__ void mistakes(int *p)
{
    if (threadIdx.x % 2 != blockIdx.x)
        append<<<1, threadIdx.x / 2 ? 0 : 2000>>>(p, 1);
    int *mine = p + (blockIdx.x * blockDim.x + threadIdx.x);
    *mine = cudaPeekAtLastError();
    if (threadIdx.x == 0)
        *mine += 100 * cudaGetLastError();
    if (threadIdx.x == 0)
        *mine += cudaGetLastError();
}

__global__ void say(int number, int children)
{
    printf("kernel %d\n", number);
    for (int i = 1; i <= children; i++)
        say<<<1, 1, 0, cudaStreamTailLaunch>>>(number * 10 + i, children - 1);
}

int main()
{
    int *p = zeros<int>(4);
    order<<<1, 1>>>(p);
    append<<<1, 1>>>(p, 8);
    tree<<<1, 1>>>(p + 2, 4);
    chain<<<1, 1>>>(p + 3, 999);
    show("order", p, 4);

    services<<<1, 1>>>(p = zeros<int>(40));
    show("services", p, 40);
    mistakes<<<2, 4>>>(p = zeros<int>(8));
    show("mistakes", p, 8);
    questions<<<1, 1>>>();
    say<<<1, 1>>>(1, 2);
    say<<<1, 1>>>(2, 0);
    TRY(cudaDeviceSynchronize());
    TRY(cudaGetLastError());
}
