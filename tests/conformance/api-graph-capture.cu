// Stream capture with a fork and join: nothing runs during capture, and arguments are frozen at capture time.
#include "../common.cuh"

__global__ void step(int *p, int mul, int add) { p[threadIdx.x] = p[threadIdx.x] * mul + add + threadIdx.x; }

int main()
{
    int *d = zeros<int>(8), *h, add = 1;
    cudaMallocHost(&h, 32);
    cudaStream_t a, b;
    cudaStreamCreate(&a);
    cudaStreamCreate(&b);
    cudaEvent_t fork, join;
    cudaEventCreate(&fork);
    cudaEventCreate(&join);
    cudaStreamBeginCapture(a, cudaStreamCaptureModeGlobal);
    step<<<1, 8, 0, a>>>(d, 2, add);
    cudaEventRecord(fork, a);
    cudaStreamWaitEvent(b, fork);
    add = 5;
    step<<<1, 4, 0, a>>>(d, 3, add);
    step<<<1, 4, 0, b>>>(d + 4, -2, add);
    cudaEventRecord(join, b);
    cudaStreamWaitEvent(a, join);
    cudaMemcpyAsync(h, d, 32, cudaMemcpyDeviceToHost, a);
    cudaGraph_t graph;
    TRY(cudaStreamEndCapture(a, &graph));
    size_t nodes;
    cudaGraphGetNodes(graph, nullptr, &nodes);
    printf("%zu nodes\n", nodes);
    show("after capture", d, 8);
    cudaGraphExec_t exec;
    cudaGraphInstantiate(&exec, graph);
    cudaGraphDestroy(graph);
    for (int i = 0; i < 3; i++) {
        cudaGraphLaunch(exec, a);
        cudaStreamSynchronize(a);
        printf("launch %d: %d %d\n", i, h[3], h[7]);
    }
    cudaStreamBeginCapture(a, cudaStreamCaptureModeGlobal);
    TRY(cudaStreamSynchronize(a));
    TRY(cudaStreamEndCapture(a, &graph));
}
