// What programs do to graphs between launches. Every value is a GPU's.
#include "../common.cuh"

__global__ void put(int *p, int value) { *p = value; }
__global__ void add(int *p, int a, int b) { *p += a + b; }

static cudaStream_t stream, side;
static int *d;

template <class Calls> static cudaGraph_t capture(Calls calls)
{
    cudaGraph_t graph;
    cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal);
    calls();
    EXPECT(cudaStreamEndCapture(stream, &graph) == cudaSuccess);
    return graph;
}

static cudaGraphNode_t first_node(cudaGraph_t graph)
{
    cudaGraphNode_t node;
    size_t count = 1;
    cudaGraphGetNodes(graph, &node, &count);
    return node;
}

static cudaGraphExec_t instantiate(cudaGraph_t graph)
{
    cudaGraphExec_t executable;
    EXPECT(cudaGraphInstantiate(&executable, graph, 0) == cudaSuccess);
    return executable;
}

static int result_of(cudaGraphExec_t executable)
{
    cudaMemset(d, 0, sizeof *d);
    EXPECT(cudaGraphLaunch(executable, stream) == cudaSuccess);
    return download(d, 1)[0];
}

static void follow(cudaStream_t follower, cudaStream_t leader)
{
    cudaEvent_t event;
    cudaEventCreate(&event);
    cudaEventRecord(event, leader);
    cudaStreamWaitEvent(follower, event);
}

static void set_parameters_that_were_read_once()
{
    cudaGraph_t graph = capture([] { add<<<1, 1, 0, stream>>>(d, 1, 100); });
    cudaKernelNodeParams parameters;
    cudaGraphKernelNodeGetParams(first_node(graph), &parameters);
    for (int i = 1; i < 5; i++) {
        parameters.kernelParams[1] = &i;
        EXPECT(cudaGraphKernelNodeSetParams(first_node(graph), &parameters) == cudaSuccess);
        EXPECT(result_of(instantiate(graph)) == 100 + i);
    }
}

static void change_inner_node(cudaGraph_t graph, cudaGraph_t inner)
{
    int value = 1;
    void *arguments[] = {(void *)&d, &value};
    cudaKernelNodeParams launch = {(void *)put, 1, 1, 0, arguments, nullptr};
    cudaGraphNode_t node;
    cudaGraphAddKernelNode(&node, inner, nullptr, 0, &launch);
    cudaGraphExec_t executable = instantiate(graph);
    value = 9;
    EXPECT(cudaGraphExecKernelNodeSetParams(executable, node, &launch) == cudaSuccess && result_of(executable) == 9);
    EXPECT(cudaGraphNodeSetEnabled(executable, node, 0) == cudaSuccess && result_of(executable) == 0);
}

static void change_node_of_child()
{
    cudaGraph_t graph, inner;
    cudaGraphNode_t node;
    cudaGraphCreate(&graph, 0);
    cudaGraphCreate(&inner, 0);
    cudaGraphAddChildGraphNode(&node, graph, nullptr, 0, inner);
    cudaGraphChildGraphNodeGetGraph(node, &inner);
    change_inner_node(graph, inner);
}

static void change_node_of_body()
{
    cudaGraph_t graph;
    cudaGraphNode_t node;
    cudaGraphNodeParams choice = {cudaGraphNodeTypeConditional};
    cudaGraphCreate(&graph, 0);
    cudaGraphConditionalHandleCreate(&choice.conditional.handle, graph, 1, cudaGraphCondAssignDefault);
    choice.conditional.type = cudaGraphCondTypeIf;
    choice.conditional.size = 1;
    cudaGraphAddNode(&node, graph, nullptr, nullptr, 0, &choice);
    change_inner_node(graph, choice.conditional.phGraph_out[0]);
}

static void update_from_streams_in_other_turns()
{
    auto branches = [](int value, bool side_goes_first) {
        return capture([=] {
            follow(side, stream);
            for (bool on_side : {side_goes_first, !side_goes_first})
                put<<<1, 1, 0, on_side ? side : stream>>>(d + on_side, value);
            follow(stream, side);
            add<<<1, 1, 0, stream>>>(d, 10, 0);
        });
    };
    cudaGraphExec_t executable = instantiate(branches(1, false));
    cudaGraphExecUpdateResultInfo outcome;
    EXPECT(cudaGraphExecUpdate(executable, branches(2, true), &outcome) == cudaSuccess && result_of(executable) == 12);
}

static void widen_captured_copy()
{
    int *host;
    cudaMallocHost(&host, 2 * sizeof *host);
    host[1] = -1;
    cudaGraph_t graph = capture([=] { cudaMemcpyAsync(host, d + 2, sizeof *d, cudaMemcpyDeviceToHost, stream); });
    cudaMemcpy3DParms copy;
    cudaGraphMemcpyNodeGetParams(first_node(graph), &copy);
    copy.extent.width *= 2;
    EXPECT(copy.kind == cudaMemcpyDeviceToHost &&
           cudaGraphMemcpyNodeSetParams(first_node(graph), &copy) == cudaSuccess);
    result_of(instantiate(graph));
    EXPECT(host[1] == 0);
}

static void keep_memory_of_second_launch()
{
    int *p;
    cudaGraph_t graph = capture([&] {
        cudaMallocAsync(&p, 1 << 20, stream);
        put<<<1, 1, 0, stream>>>(p, 5);
    });
    cudaGraphExec_t executable = instantiate(graph);
    result_of(executable);
    cudaFreeAsync(p, stream);
    result_of(executable);
    cudaGraphExecDestroy(executable);
    cudaGraphDestroy(graph);
    EXPECT(download(p, 1)[0] == 5 && cudaFree(p) == cudaSuccess);
}

static int *use_temporary(cudaStream_t on, int value)
{
    int *p;
    cudaMallocAsync(&p, 1 << 20, on);
    put<<<1, 1, 0, on>>>(p, value);
    cudaMemcpyAsync(d + (on == side), p, sizeof *p, cudaMemcpyDefault, on);
    cudaFreeAsync(p, on);
    return p;
}

static void reuse_temporaries()
{
    cudaGraph_t graph = capture([] {
        int *first = use_temporary(stream, 0);
        for (int i = 1; i < 20; i++)
            EXPECT(use_temporary(stream, i) == first);
        follow(side, stream);
        EXPECT(use_temporary(stream, 20) != use_temporary(side, 21));
        follow(stream, side);
    });
    EXPECT(result_of(instantiate(graph)) == 20);
}

int main()
{
    d = zeros<int>(4);
    cudaStreamCreate(&stream);
    cudaStreamCreate(&side);
    set_parameters_that_were_read_once();
    change_node_of_child();
    change_node_of_body();
    update_from_streams_in_other_turns();
    widen_captured_copy();
    keep_memory_of_second_launch();
    reuse_temporaries();
}
