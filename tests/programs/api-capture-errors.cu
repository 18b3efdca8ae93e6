// What a GPU answers to calls that break the rules of stream capture.
#include "../common.cuh"

__global__ void nothing() {}

cudaStream_t a, b;
cudaEvent_t event;
cudaGraph_t graph;

static void begin()
{
    cudaStreamCreate(&a);
    cudaStreamCreate(&b);
    cudaEventCreate(&event);
    cudaStreamBeginCapture(a, cudaStreamCaptureModeGlobal);
    nothing<<<1, 1, 0, a>>>();
}

#define DURING_CAPTURE(call)                                                                                           \
    begin();                                                                                                           \
    TRY(call);                                                                                                         \
    printf("  ends with %s\n", cudaGetErrorName(cudaStreamEndCapture(a, &graph)))

int main()
{
    int *d = zeros<int>(1), *p, host = 0;
    TRY(cudaStreamBeginCapture(0, cudaStreamCaptureModeGlobal));
    DURING_CAPTURE(cudaStreamBeginCapture(a, cudaStreamCaptureModeGlobal));
    TRY(cudaStreamEndCapture(a, &graph));
    DURING_CAPTURE(cudaStreamQuery(a));
    DURING_CAPTURE(cudaDeviceSynchronize());
    DURING_CAPTURE(cudaMalloc(&p, 4));
    DURING_CAPTURE(cudaMemcpy(d, &host, 4, cudaMemcpyHostToDevice));
    DURING_CAPTURE(cudaMemsetAsync(d, 0, 4, 0));
    DURING_CAPTURE(cudaMemsetAsync(d, 0, 4, b));
    DURING_CAPTURE(cudaMemcpyAsync(d, &host, 4, cudaMemcpyHostToDevice, a));
    DURING_CAPTURE((cudaEventRecord(event, a), cudaEventQuery(event)));
    DURING_CAPTURE((cudaEventRecord(event, a), cudaEventSynchronize(event)));
    DURING_CAPTURE((cudaEventRecord(event, b), cudaStreamWaitEvent(a, event)));
    DURING_CAPTURE((cudaEventRecord(event, a), cudaStreamWaitEvent(b, event)));
    DURING_CAPTURE((cudaEventRecord(event, a), cudaStreamWaitEvent(b, event), cudaMemsetAsync(d, 0, 4, b)));
    DURING_CAPTURE((cudaEventRecord(event, a), cudaStreamWaitEvent(b, event), cudaStreamEndCapture(b, &graph)));
    DURING_CAPTURE((cudaStreamQuery(a), cudaMemsetAsync(d, 0, 4, a)));
    TRY(cudaDeviceSynchronize());
}
