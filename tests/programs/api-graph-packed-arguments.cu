// A kernel node takes its arguments in one buffer too, which may not be longer than they are.
#include "../common.cuh"

__global__ void store(int *to, int value) { *to = value; }

int main()
{
    struct {
        int *to, value;
    } arguments = {zeros<int>(1), 7};
    size_t size = sizeof(int *) + 2 * sizeof(int);
    void *extra[] = {(void *)1, &arguments, (void *)2, &size, nullptr};
    cudaKernelNodeParams parameters = {(void *)store, 1, 1, 0, nullptr, extra};
    cudaGraph_t graph;
    cudaGraphNode_t node;
    cudaGraphExec_t ready;
    cudaGraphCreate(&graph, 0);
    EXPECT(cudaGraphAddKernelNode(&node, graph, nullptr, 0, &parameters) == cudaErrorInvalidValue);
    cudaGetLastError();
    size -= sizeof(int);
    EXPECT(cudaGraphAddKernelNode(&node, graph, nullptr, 0, &parameters) == cudaSuccess);
    arguments.value = 0;
    cudaGraphInstantiate(&ready, graph, 0);
    cudaGraphLaunch(ready, nullptr);
    EXPECT(download(arguments.to, 1)[0] == 7);
}
