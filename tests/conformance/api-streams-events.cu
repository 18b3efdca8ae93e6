// Order across streams through events, host functions and the legacy default stream.
#include "../common.cuh"

__global__ void append(unsigned *p, unsigned digit, int delay)
{
    for (int i = 0; i < delay; i++)
        __nanosleep(100);
    *p = *p * 10 + digit;
}

void note(void *p) { printf("host function sees %u\n", *(unsigned *)p); }

int main()
{
    unsigned *d = zeros<unsigned>(1), *h;
    cudaMallocHost(&h, 4);
    cudaStream_t a, b;
    cudaStreamCreate(&a);
    cudaStreamCreate(&b);
    cudaEvent_t start, e;
    cudaEventCreate(&start);
    cudaEventCreate(&e);
    cudaEventRecord(start, a);
    append<<<1, 1, 0, a>>>(d, 1, 500);
    cudaEventRecord(e, a);
    cudaStreamWaitEvent(b, e);
    append<<<1, 1, 0, b>>>(d, 2, 0);
    cudaMemcpyAsync(h, d, 4, cudaMemcpyDeviceToHost, b);
    cudaLaunchHostFunc(b, note, h);
    append<<<1, 1>>>(d, 3, 500);
    append<<<1, 1, 0, a>>>(d, 4, 0);
    cudaMemcpyAsync(h, d, 4, cudaMemcpyDeviceToHost, a);
    cudaLaunchHostFunc(a, note, h);
    cudaEventRecord(e, a);
    cudaEventSynchronize(e);
    float ms = -1;
    TRY(cudaEventElapsedTime(&ms, start, e));
    printf("elapsed is positive: %d\n", ms > 0);
    TRY(cudaStreamQuery(a));
    TRY(cudaEventQuery(e));
}
