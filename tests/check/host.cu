// What the host does wrong: touching device memory, and not waiting for a stream. Also races between streams.
// flags: -O2
// NOLINTBEGIN(clang-analyzer-*): the faults are the point
#include "cases.cuh"

#include <cstring>

__managed__ int result;
__device__ int counter;

__global__ void set(int *p, int value) { p[threadIdx.x] = value; }
__global__ void set_result() { result = 1; }
__global__ void get(int *out, const int *p) { *out = *p; }
__global__ void get_too_soon(int *out, const int *p) { *out = *p; }      // error: data race between streams
__global__ void get_before_upload(int *out, const int *p) { *out = *p; } // error: data race between streams
__global__ void get_without_edge(int *out, const int *p) { *out = *p; }  // error: between a graph's nodes
__global__ void set_too_soon(int *p) { *p = 1; }                         // error: data race between streams

__global__ void publish(int *data, volatile int *flag)
{
    *data = 1;
    __threadfence_system();
    *flag = 1;
}

__global__ void count(int *p) { atomicAdd_system(p, 1); }

static volatile int sink;

__attribute__((noinline)) static void count_too(int *p)
{
    while (!__sync_bool_compare_and_swap(p, *p, *p + 1)) {
    }
}

static void device_memory()
{
    Ints p(8);
    int host[8];
    sink = p[1];                  // error: host read of 4 bytes in device allocation
    p[2] = 1;                     // error: host write of 4 bytes
    memcpy(host, p, sizeof host); // error: host read of 32 bytes
    sink = host[sink & 7];
    sink = counter; // error: host read of device variable 'counter'
    fprintf(stderr, "%p %d%% %s\n", p.data, 1, "");
    fprintf(stderr, "%d%s\n", 1, reinterpret_cast<char *>(p.data)); // error: host read of 1 byte
    int **slot = reinterpret_cast<int **>(p.data);
    cudaMalloc(slot, 0); // error: host write of 8 bytes
    int *managed;
    cudaMallocManaged(&managed, 4);
    managed[1] = 1; // error: host write of 4 bytes past the end of managed allocation
    cudaFree(managed);
    sink = *managed; // error: use after free: host read
}

static void too_early(cudaStream_t one, cudaStream_t other, int *managed, int *pinned)
{
    Ints p(8), q(8);
    cudaDeviceSynchronize();
    set<<<1, 8, 0, one>>>(managed, 1);
    cudaStreamSynchronize(other);
    sink = managed[7]; // error: host read before the stream is synchronised, in managed allocation
    set_result<<<1, 1>>>();
    cudaEvent_t never_recorded;
    cudaEventCreate(&never_recorded);
    cudaEventSynchronize(never_recorded);
    sink = result; // error: host read before the stream is synchronised
    cudaMemcpyAsync(pinned, p, 4, cudaMemcpyDeviceToHost, one);
    sink = pinned[0]; // error: host read before the stream is synchronised, in pinned allocation
    cudaMemcpyAsync(p, pinned + 4, 4, cudaMemcpyHostToDevice, one);
    pinned[4] = 1; // error: host write before the stream is synchronised
    cudaDeviceSynchronize();

    set<<<1, 8, 0, one>>>(p, 2);
    get_too_soon<<<1, 1, 0, other>>>(q, p);
    int host;
    cudaMemcpy(&host, p + 1, 4, cudaMemcpyDeviceToHost); // error: data race between streams
    cudaDeviceSynchronize();
    cudaMemcpyAsync(p, pinned, 4, cudaMemcpyHostToDevice, one);
    get_before_upload<<<1, 1, 0, other>>>(q, p);
    cudaDeviceSynchronize();
}

static void in_order(cudaStream_t one, cudaStream_t other, int *managed, int *pinned)
{
    Ints p(8), q(8);
    cudaEvent_t event;
    cudaEventCreate(&event);
    cudaDeviceSynchronize();
    set<<<1, 4, 0, one>>>(managed, 3);
    managed[7] = 1; // no kernel uses this element
    cudaEventRecord(event, one);
    set<<<1, 8, 0, one>>>(p, 4);
    cudaStreamWaitEvent(other, event);
    get<<<1, 1, 0, other>>>(q, managed);
    cudaMemcpyAsync(pinned, q, 4, cudaMemcpyDeviceToHost, other);
    cudaEventSynchronize(event);
    sink = managed[3];
    while (cudaStreamQuery(other) == cudaErrorNotReady) {
    }
    sink = pinned[0];
    cudaMemcpyAsync(pinned, p, 4, cudaMemcpyDeviceToHost, one);
    cudaLaunchHostFunc(one, [](void *data) { ++*static_cast<int *>(data); }, pinned);
    get<<<1, 1, 0, one>>>(q, pinned);
    cudaDeviceSynchronize();

    cudaStream_t blocking;
    cudaStreamCreate(&blocking);
    set<<<1, 8, 0, blocking>>>(p, 5);
    get<<<1, 1>>>(q, p);
    set<<<1, 8, 0, blocking>>>(q, 6);

    count<<<1, 32, 0, one>>>(managed);
    count_too(managed);

    pinned[6] = 0;
    publish<<<1, 1, 0, one>>>(pinned + 5, pinned + 6);
    while (!*static_cast<volatile int *>(pinned + 6)) {
    }
    sink = pinned[5];
}

// The other stream has done nothing yet when the kernel reads.
static void first_use_of_a_stream(cudaStream_t other)
{
    Ints p(1), q(1);
    cudaDeviceSynchronize();
    get<<<1, 1>>>(q, p);
    set_too_soon<<<1, 1, 0, other>>>(p);
    cudaDeviceSynchronize();
}

static void wait_for(cudaStream_t first, cudaStream_t second)
{
    cudaEvent_t event;
    cudaEventCreate(&event);
    cudaEventRecord(event, first);
    cudaStreamWaitEvent(second, event);
    cudaEventDestroy(event);
}

// The captured graph runs twice, as two nodes of another.
static void graphs(cudaStream_t one, cudaStream_t other)
{
    Ints p(8), q(8);
    cudaDeviceSynchronize();
    cudaStreamBeginCapture(one, cudaStreamCaptureModeGlobal);
    set<<<1, 1, 0, one>>>(p, 1);
    wait_for(one, other);
    for (int i = 0; i < 70; i++)
        get<<<1, 1, 0, one>>>(p + 1, p);
    get<<<1, 1, 0, other>>>(q, p);
    get_without_edge<<<1, 1, 0, other>>>(q + 1, p + 1);
    wait_for(other, one);
    set<<<1, 8, 0, one>>>(q, 2);
    cudaGraph_t inner, outer;
    cudaStreamEndCapture(one, &inner);
    cudaGraphCreate(&outer, 0);
    cudaGraphNode_t first, second;
    cudaGraphAddChildGraphNode(&first, outer, nullptr, 0, inner);
    cudaGraphAddChildGraphNode(&second, outer, &first, 1, inner);
    cudaGraphExec_t executable;
    cudaGraphInstantiate(&executable, outer, 0);
    cudaGraphLaunch(executable, one);
    cudaGraphLaunch(executable, other);
    cudaDeviceSynchronize();
}

int main()
{
    cudaStream_t one, other;
    cudaStreamCreateWithFlags(&one, cudaStreamNonBlocking);
    cudaStreamCreateWithFlags(&other, cudaStreamNonBlocking);
    int *managed, *pinned;
    cudaMallocManaged(&managed, 32);
    cudaMallocHost(&pinned, 32);
    first_use_of_a_stream(other);
    graphs(one, other);
    device_memory();
    too_early(one, other, managed, pinned);
    in_order(one, other, managed, pinned);
    cudaFree(managed);
    cudaFreeHost(pinned);
    return done();
}
// NOLINTEND(clang-analyzer-*)
