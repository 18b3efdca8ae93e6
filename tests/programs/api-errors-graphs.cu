// What a GPU answers to mistakes in building, changing and launching graphs.
#include "../common.cuh"

cudaStream_t stream;

static cudaGraph_t new_graph()
{
    cudaGraph_t graph = nullptr;
    cudaGraphCreate(&graph, 0);
    return graph;
}

static cudaGraphExec_t ready(cudaGraph_t graph, unsigned long long flags = 0)
{
    cudaGraphExec_t executable = nullptr;
    EXPECT(cudaGraphInstantiate(&executable, graph, flags) == cudaSuccess);
    return executable;
}

template <class Work> cudaGraph_t captured(Work work)
{
    cudaGraph_t graph = nullptr;
    cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal);
    work();
    EXPECT(cudaStreamEndCapture(stream, &graph) == cudaSuccess);
    return graph;
}

static void structure()
{
    cudaGraph_t graph = new_graph(), child;
    cudaGraphNode_t first, node;
    cudaGraphExec_t executable;
    unsigned enabled;
    cudaGraphAddEmptyNode(&first, graph, nullptr, 0);
    cudaGraphNode_t twice[] = {first, first};
    TRY(cudaGraphAddEmptyNode(&node, graph, twice, 2));
    TRY(cudaGraphInstantiate(&executable, graph, 64));
    TRY(cudaGraphInstantiate(&executable, graph, cudaGraphInstantiateFlagUpload));
    cudaGraphInstantiateParams uploaded = {cudaGraphInstantiateFlagUpload, stream};
    TRY(cudaGraphInstantiateWithParams(&executable, graph, &uploaded));
    TRY(cudaGraphNodeGetEnabled(executable, first, &enabled));
    cudaGraphAddChildGraphNode(&node, graph, nullptr, 0, new_graph());
    cudaGraphChildGraphNodeGetGraph(node, &child);
    TRY(cudaGraphDestroy(child));
    TRY(cudaGraphDestroy(graph));
}

static void fills_and_copies()
{
    char *data = zeros<char>(4096);
    cudaGraph_t graph = new_graph();
    cudaGraphNode_t fill, copy;
    auto add_fill = [&](cudaMemsetParams parameters) {
        return cudaGraphAddMemsetNode(&fill, graph, nullptr, 0, &parameters);
    };
    TRY(add_fill((cudaMemsetParams{data, 0, 1, 2, 0, 1})));
    TRY(add_fill((cudaMemsetParams{data, 0, 1, 2, 4, 0})));
    TRY(add_fill((cudaMemsetParams{data + 1, 0, 1, 2, 4, 1})));
    TRY(add_fill((cudaMemsetParams{data, 9, 1, 2, 4, 2})));
    TRY(add_fill((cudaMemsetParams{data, 64, 1, 2, 4, 2})));
    TRY(cudaGraphAddMemcpyNode1D(&copy, graph, nullptr, 0, data + 512, data, 0, cudaMemcpyDefault));
    TRY(cudaGraphAddMemcpyNode1D(&copy, graph, nullptr, 0, data + 512, data, 4, cudaMemcpyDefault));

    cudaGraphExec_t executable = ready(graph);
    auto change_fill = [&](cudaMemsetParams parameters) {
        return cudaGraphExecMemsetNodeSetParams(executable, fill, &parameters);
    };
    TRY(change_fill((cudaMemsetParams{data + 8, 64, 7, 2, 4, 2})));
    TRY(change_fill((cudaMemsetParams{data, 64, 7, 2, 8, 2})));
    TRY(change_fill((cudaMemsetParams{data, 64, 7, 2, 4, 3})));
    TRY(change_fill((cudaMemsetParams{data, 32, 7, 2, 4, 2})));
    TRY(change_fill((cudaMemsetParams{data, 64, 7, 2, 4, 1})));
    TRY(cudaGraphExecMemcpyNodeSetParams1D(executable, copy, data + 512, data, 0, cudaMemcpyDefault));

    auto update = [&](size_t rows_before, size_t rows_after, size_t width_after) {
        auto copying = [&](size_t rows, size_t width) {
            return captured(
                [&] { cudaMemcpy2DAsync(data + 512, 64, data, 64, width, rows, cudaMemcpyDefault, stream); });
        };
        cudaGraphExecUpdateResultInfo outcome = {};
        cudaError_t error =
            cudaGraphExecUpdate(ready(copying(rows_before, 4)), copying(rows_after, width_after), &outcome);
        printf("result %d: ", outcome.result);
        return error;
    };
    TRY(update(1, 1, 8));
    TRY(update(1, 2, 4));
    TRY(update(2, 1, 4));
    TRY(update(2, 2, 4));
    TRY(update(2, 3, 4));
    TRY(update(2, 2, 8));
}

static void allocations()
{
    void *memory;
    cudaGraph_t allocating = captured([&] { cudaMallocAsync(&memory, 8, stream); }), clone, freeing = new_graph();
    cudaGraphNode_t node, empty;
    cudaGraphExec_t second;
    size_t one = 1;
    TRY(cudaGraphClone(&clone, allocating));
    TRY(cudaGraphAddChildGraphNode(&node, new_graph(), nullptr, 0, allocating));
    cudaGraphGetNodes(allocating, &node, &one);
    TRY(cudaGraphDestroyNode(node));
    cudaGraphAddEmptyNode(&empty, allocating, &node, 1);
    TRY(cudaGraphRemoveDependencies(allocating, &node, &empty, nullptr, 1));
    TRY(cudaGraphDestroyNode(empty));

    cudaGraphExec_t allocate = ready(allocating);
    TRY(cudaGraphInstantiate(&second, allocating));
    TRY(cudaFreeAsync(memory, stream));
    TRY(cudaGraphLaunch(allocate, stream));
    TRY(cudaGraphLaunch(allocate, stream));
    TRY(cudaFreeAsync(memory, stream));
    TRY(cudaFreeAsync(memory, stream));
    TRY(cudaFree(memory));

    TRY(cudaGraphAddMemFreeNode(&node, freeing, nullptr, 0, memory));
    TRY(cudaGraphAddMemFreeNode(&node, freeing, nullptr, 0, memory));
    TRY(cudaGraphAddMemFreeNode(&node, new_graph(), nullptr, 0, memory));
    TRY(cudaGraphClone(&clone, freeing));
    cudaGraphExec_t release = ready(freeing);
    TRY(cudaGraphLaunch(release, stream));
    TRY(cudaGraphLaunch(allocate, stream));
    TRY(cudaGraphLaunch(release, stream));
    TRY(cudaGraphLaunch(allocate, stream));
    TRY(cudaFree(memory));

    cudaGraphExecDestroy(allocate);
    allocate = ready(allocating, cudaGraphInstantiateFlagAutoFreeOnLaunch);
    TRY(cudaGraphLaunch(allocate, stream));
    TRY(cudaGraphLaunch(allocate, stream));
    cudaGraphExecDestroy(allocate);
    cudaGraphDestroy(allocating);
    TRY(cudaMemsetAsync(memory, 0, 8, stream));
    TRY(cudaFreeAsync(memory, stream));

    auto with_temporary = [&] {
        return captured([&] { cudaMallocAsync(&memory, 8, stream), cudaFreeAsync(memory, stream); });
    };
    cudaGraph_t earlier = with_temporary(), later = with_temporary();
    cudaGraphExec_t both = ready(earlier);
    cudaGraphExecUpdateResultInfo outcome;
    TRY(cudaGraphLaunch(both, stream));
    TRY(cudaGraphExecUpdate(both, later, &outcome));
    TRY(cudaGraphLaunch(both, stream));
    TRY(cudaGraphLaunch(both, stream));
    TRY(cudaGraphInstantiate(&second, earlier));
    TRY(cudaGraphInstantiate(&second, later));
    TRY(cudaGraphAddMemFreeNode(&node, new_graph(), nullptr, 0, memory));
}

static void conditions()
{
    cudaGraph_t graph = new_graph(), clone;
    cudaGraphNode_t node;
    cudaGraphExec_t second;
    cudaGraphNodeParams parameters = {cudaGraphNodeTypeConditional};
    cudaGraphConditionalHandleCreate(&parameters.conditional.handle, graph);
    parameters.conditional.size = 1;
    TRY(cudaGraphAddNode(&node, graph, nullptr, nullptr, 0, &parameters));
    TRY(cudaGraphClone(&clone, graph));
    TRY(cudaGraphAddChildGraphNode(&node, new_graph(), nullptr, 0, graph));
    cudaGraphExec_t first = ready(graph);
    TRY(cudaGraphInstantiate(&second, graph));
    cudaGraphExecDestroy(first);
    TRY(cudaGraphInstantiate(&second, graph));

    cudaGraph_t unused = new_graph(), stranger = new_graph();
    cudaGraphConditionalHandleCreate(&parameters.conditional.handle, unused);
    TRY(cudaGraphInstantiate(&second, unused));
    TRY(cudaGraphAddNode(&node, unused, nullptr, nullptr, 0, &parameters));
    TRY(cudaGraphAddNode(&node, unused, nullptr, nullptr, 0, &parameters));
    TRY(cudaGraphAddNode(&node, stranger, nullptr, nullptr, 0, &parameters));
    TRY(cudaGraphInstantiate(&second, unused));

    cudaGraph_t emptied = new_graph();
    cudaGraphConditionalHandleCreate(&parameters.conditional.handle, emptied);
    TRY(cudaGraphAddNode(&node, emptied, nullptr, nullptr, 0, &parameters));
    TRY(cudaGraphDestroyNode(node));
    TRY(cudaGraphInstantiate(&second, emptied));
    TRY(cudaGraphAddNode(&node, emptied, nullptr, nullptr, 0, &parameters));
}

int main()
{
    cudaStreamCreate(&stream);
    fills_and_copies();
    allocations();
    structure();
    conditions();
    TRY(cudaDeviceSynchronize());
}
