// The time for each small kernel of a captured graph that is launched again and again.
#include "../benchmark.cuh"

__global__ void count(int *out) { out[threadIdx.x]++; }

void benchmark()
{
    const int nodes = 20, launches = 1000;
    auto out = updated(zeros<int>(32));
    cudaStream_t stream;
    cudaGraph_t graph;
    cudaGraphExec_t ready;
    cudaStreamCreate(&stream);
    cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal);
    for (int i = 0; i < nodes; i++)
        count<<<1, 32, 0, stream>>>(out);
    cudaStreamEndCapture(stream, &graph);
    cudaGraphInstantiate(&ready, graph, 0);
    while (timing_per(nodes * launches))
        for (int i = 0; i < launches; i++)
            cudaGraphLaunch(ready, stream);
    expect(out, [&](int) { return nodes * launches; });
}
