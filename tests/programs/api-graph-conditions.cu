// Conditional nodes choose and repeat their bodies, which may be captured and may nest.
#include "../common.cuh"

static cudaStream_t stream;

__global__ void append(int *p, int digit) { *p = *p * 10 + digit; }

__global__ void set(cudaGraphConditionalHandle handle, const int *value, int modulus)
{
    cudaGraphSetConditional(handle, *value % modulus);
}

__global__ void count_down(cudaGraphConditionalHandle handle, int *left) { cudaGraphSetConditional(handle, --*left); }

static cudaGraphConditionalHandle condition(cudaGraph_t graph, unsigned initial = 0)
{
    cudaGraphConditionalHandle handle;
    cudaGraphConditionalHandleCreate(&handle, graph, initial, initial ? cudaGraphCondAssignDefault : 0);
    return handle;
}

// Captures what `work` launches, after `node` if there is one. Returns the last node.
template <class Work> static cudaGraphNode_t capture(cudaGraph_t graph, cudaGraphNode_t node, Work work)
{
    const cudaGraphNode_t *last;
    cudaStreamCaptureStatus status;
    size_t count;
    cudaStreamBeginCaptureToGraph(stream, graph, &node, nullptr, node != nullptr, cudaStreamCaptureModeGlobal);
    work();
    cudaStreamGetCaptureInfo(stream, &status, nullptr, nullptr, &last, nullptr, &count);
    node = last[0];
    cudaStreamEndCapture(stream, nullptr);
    return node;
}

// Makes *node a new conditional node that follows the old one, and returns its bodies.
static cudaGraph_t *branch(cudaGraph_t graph, cudaGraphNode_t *node, cudaGraphConditionalHandle handle,
                           cudaGraphConditionalNodeType type, unsigned size)
{
    cudaGraphNodeParams parameters = {cudaGraphNodeTypeConditional};
    parameters.conditional = {handle, type, size};
    cudaGraphNode_t before = *node;
    TRY(cudaGraphAddNode(node, graph, &before, nullptr, before != nullptr, &parameters));
    return parameters.conditional.phGraph_out;
}

int main()
{
    int *p = zeros<int>(4), *left = p + 3;
    cudaGraph_t graph;
    cudaGraphExec_t executable;
    cudaStreamCreate(&stream);
    cudaGraphCreate(&graph, 0);

    cudaGraphNode_t loop = nullptr;
    cudaGraphConditionalHandle again = condition(graph, 1);
    cudaGraph_t body = *branch(graph, &loop, again, cudaGraphCondTypeWhile, 1);
    cudaGraphConditionalHandle odd = condition(body), which = condition(body);
    cudaGraphNode_t node = capture(body, nullptr, [&] {
        set<<<1, 1, 0, stream>>>(odd, left, 2);
        set<<<1, 1, 0, stream>>>(which, left, 4);
    });
    cudaGraph_t *sides = branch(body, &node, odd, cudaGraphCondTypeIf, 2);
    for (int i = 0; i < 2; i++)
        capture(sides[i], nullptr, [&] { append<<<1, 1, 0, stream>>>(p, i + 1); });
    cudaGraph_t *cases = branch(body, &node, which, cudaGraphCondTypeSwitch, 3);
    for (int i = 0; i < 3; i++)
        capture(cases[i], nullptr, [&] { append<<<1, 1, 0, stream>>>(p + 1, i + 5); });
    capture(body, node, [&] {
        cudaMemcpyAsync(p + 2, p, sizeof(int), cudaMemcpyDeviceToDevice, stream);
        count_down<<<1, 1, 0, stream>>>(again, left);
    });
    capture(graph, loop, [&] { append<<<1, 1, 0, stream>>>(p, 9); });

    TRY(cudaGraphInstantiate(&executable, graph));
    cudaGraphDestroy(graph);
    for (int trips : {2, 5}) {
        cudaMemcpy(left, &trips, sizeof trips, cudaMemcpyHostToDevice);
        TRY(cudaGraphLaunch(executable, stream));
        show("values", p, 4);
    }
}
