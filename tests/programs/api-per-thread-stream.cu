// flags: --default-stream per-thread
// Each host thread has a default stream of its own, so one thread's kernel can wait for another's.
#include "../common.cuh"

#include <thread>

__global__ void pass(volatile int *turn, int mine)
{
    while (*turn != mine) {
    }
    *turn = mine + 1;
}

static void report(cudaStream_t stream, cudaError_t status, void *data)
{
    printf("callback: stream %#zx, %s, %s\n", (size_t)stream, cudaGetErrorName(status), (const char *)data);
}

int main()
{
    int *turn = zeros<int>(1), seen = 0;
    pass<<<1, 1>>>(turn, 0);
    cudaStreamSynchronize(nullptr);
    pass<<<1, 1>>>(turn, 2);
    std::thread([&] {
        TRY(cudaStreamQuery(nullptr));
        pass<<<1, 1>>>(turn, 1);
        cudaStreamSynchronize(nullptr);
    }).join();
    cudaMemcpy(&seen, turn, sizeof seen, cudaMemcpyDeviceToHost);
    printf("turn %d\n", seen);
    cudaStreamAddCallback(cudaStreamPerThread, report, (void *)"data", 0);
    TRY(cudaStreamSynchronize(cudaStreamPerThread));
}
