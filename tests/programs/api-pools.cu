// Allocation in stream order: a stream can reuse what it freed at once, while memory still in use goes to no other.
#include "../common.cuh"

__global__ void write_when_released(const volatile int *flag, int *out, int value)
{
    while (!*flag) {
    }
    *out = value;
}

static void show_use(cudaMemPool_t pool)
{
    unsigned long long now, most;
    cudaMemPoolGetAttribute(pool, cudaMemPoolAttrUsedMemCurrent, &now);
    cudaMemPoolGetAttribute(pool, cudaMemPoolAttrUsedMemHigh, &most);
    printf("used %llu, at most %llu\n", now, most);
}

int main()
{
    const size_t size = 1 << 20;
    cudaStream_t a, b;
    cudaStreamCreate(&a);
    cudaStreamCreate(&b);
    cudaMemPoolProps properties = {cudaMemAllocationTypePinned};
    properties.location = {cudaMemLocationTypeDevice, 0};
    cudaMemPool_t pool, standard;
    TRY(cudaMemPoolCreate(&pool, &properties));
    int *flag, *first, *elsewhere, *again;
    cudaMallocHost(&flag, sizeof *flag);
    *flag = 0;

    TRY(cudaMallocAsync(&first, size, pool, a));
    show_use(pool);
    write_when_released<<<1, 1, 0, a>>>(flag, first, 1);
    TRY(cudaFreeAsync(first, a));
    TRY(cudaMallocAsync(&again, size, pool, a));
    printf("reused by its stream: %d\n", again == first);
    write_when_released<<<1, 1, 0, a>>>(flag, again, 2);
    cudaFreeAsync(again, a);
    TRY(cudaMallocAsync(&elsewhere, size, b));
    cudaMemsetAsync(elsewhere, 0, size, b);
    *(volatile int *)flag = 1;
    TRY(cudaDeviceSynchronize());
    show("the other stream's", elsewhere, 1);
    show_use(pool);

    TRY(cudaDeviceSetMemPool(0, pool));
    cudaMallocAsync(&first, 2 * size, a);
    cudaStreamSynchronize(a);
    show_use(pool);
    TRY(cudaFree(first));
    TRY(cudaMemPoolTrimTo(pool, 0));
    TRY(cudaMemPoolDestroy(pool));
    cudaDeviceGetMemPool(&pool, 0);
    cudaDeviceGetDefaultMemPool(&standard, 0);
    printf("back to the default pool: %d\n", pool == standard);
    TRY(cudaMemPoolDestroy(standard));
}
