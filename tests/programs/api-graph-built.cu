// A graph built node by node: its order, structure, clones, updates and memory.
#include "../common.cuh"

__global__ void append(int *p, int digit) { *p = *p * 10 + digit; }

static void show_result(void *result) { printf("host node sees %d\n", *(int *)result); }

static void run(cudaGraphExec_t executable, cudaStream_t stream)
{
    cudaGraphLaunch(executable, stream);
    cudaStreamSynchronize(stream);
}

int main()
{
    int *d = zeros<int>(1), *result, digit = 2;
    cudaMallocHost(&result, sizeof *result);
    cudaStream_t stream;
    cudaStreamCreate(&stream);
    cudaGraph_t graph, child, clone;
    cudaGraphCreate(&graph, 0);
    cudaGraphCreate(&child, 0);

    // The nodes are added backwards, so only the edges can give the right order.
    cudaGraphNode_t fill, first, nested, inner, copy, host, found;
    cudaHostNodeParams call = {show_result, result};
    cudaGraphAddHostNode(&host, graph, nullptr, 0, &call);
    cudaGraphAddMemcpyNode1D(&copy, graph, nullptr, 0, result, d, sizeof *d, cudaMemcpyDeviceToHost);
    void *arguments[] = {(void *)&d, &digit};
    cudaKernelNodeParams launch = {(void *)append, 1, 1, 0, arguments, nullptr}, back;
    cudaGraphAddKernelNode(&inner, child, nullptr, 0, &launch);
    cudaGraphAddChildGraphNode(&nested, graph, nullptr, 0, child);
    digit = 1;
    cudaGraphAddKernelNode(&first, graph, nullptr, 0, &launch);
    cudaGraphNodeParams any = {cudaGraphNodeTypeMemset};
    any.memset = {d, 0, 789, 4, 1, 1};
    TRY(cudaGraphAddNode(&fill, graph, nullptr, nullptr, 0, &any));
    cudaGraphNode_t chain[] = {fill, first, nested, copy, host};
    TRY(cudaGraphAddDependencies(graph, chain, chain + 1, nullptr, 4));
    TRY(cudaGraphAddDependencies(graph, chain, chain + 1, nullptr, 1));
    TRY(cudaGraphAddEmptyNode(&found, graph, &inner, 1));

    size_t nodes, roots, edges, dependents = 3;
    cudaGraphNode_t listed[3];
    cudaGraphGetNodes(graph, nullptr, &nodes);
    cudaGraphGetRootNodes(graph, nullptr, &roots);
    cudaGraphGetEdges(graph, nullptr, nullptr, nullptr, &edges);
    cudaGraphNodeGetDependentNodes(first, listed, nullptr, &dependents);
    cudaGraphKernelNodeGetParams(first, &back);
    printf("%zu nodes, %zu roots, %zu edges, %zu dependents (%d), digit %d\n", nodes, roots, edges, dependents,
           listed[0] == nested, *(int *)back.kernelParams[1]);

    cudaGraphExec_t executable, other;
    TRY(cudaGraphInstantiate(&executable, graph));
    run(executable, stream);
    digit = 5;
    TRY(cudaGraphExecKernelNodeSetParams(executable, first, &launch));
    TRY(cudaGraphExecKernelNodeSetParams(executable, copy, &launch));
    run(executable, stream);
    TRY(cudaGraphNodeSetEnabled(executable, first, 0));
    run(executable, stream);
    cudaGraphNodeSetEnabled(executable, first, 1);

    cudaGraphClone(&clone, graph);
    TRY(cudaGraphNodeFindInClone(&found, first, clone));
    digit = 7;
    cudaGraphKernelNodeSetParams(found, &launch);
    cudaGraphExecUpdateResultInfo outcome;
    TRY(cudaGraphExecUpdate(executable, clone, &outcome));
    run(executable, stream);
    cudaGraphDestroyNode(found);
    TRY(cudaGraphExecUpdate(executable, clone, &outcome));
    printf("outcome %d\n", outcome.result);
    cudaGraphAddDependencies(graph, &host, &fill, nullptr, 1);
    TRY(cudaGraphInstantiate(&other, graph));

    int *scratch;
    cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal);
    TRY(cudaMallocAsync(&scratch, sizeof *scratch, stream));
    cudaMemsetAsync(scratch, 0, sizeof *scratch, stream);
    append<<<1, 1, 0, stream>>>(scratch, 4);
    cudaMemcpyAsync(result, scratch, sizeof *scratch, cudaMemcpyDeviceToHost, stream);
    TRY(cudaFreeAsync(scratch, stream));
    cudaLaunchHostFunc(stream, show_result, result);
    TRY(cudaStreamEndCapture(stream, &graph));
    cudaGraphInstantiate(&other, graph);
    cudaGraphDestroy(graph);
    run(other, stream);
    run(other, stream);
    TRY(cudaGraphExecDestroy(other));
}
