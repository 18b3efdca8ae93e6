// flags: -rdc=true
// env: WARPCC_DEVICES=3
// vectorised: add
// Each device has its own copy of a variable, and pointers to it mean that copy wherever they go.
#include "../common.cuh"

#include <cassert>

struct Link {
    char tag;
    int *to;
};

__device__ int counts[64];
__device__ int start = 100;
__constant__ int step;
__managed__ int total;
__device__ Link links[2] = {{1, &start}, {2, counts + 5}};
__device__ int *const table[2] = {counts, &start};
__device__ int *published;
static texture<int> sampled;

__global__ void fetch(int *out) { *out = tex1Dfetch(sampled, 5); }

__device__ int recurse(int n) { return n ? 2 * recurse(n - 1) - recurse(0) : start; }

__global__ void add() { counts[threadIdx.x] += step; }

__global__ void look(int *out, const int *counts_address, int one)
{
    static int calls;
    int *locals[] = {&start, counts, counts + 5};
    total++;
    start++;
    published = counts;
    out[0] = ++calls;
    out[1] = *links[one].to;
    out[2] = *table[one];
    out[3] = *locals[2 * one];
    out[4] = recurse(one + 1);
    out[5] = counts_address == counts;
}

__global__ void meet(volatile int *mine, const volatile int *theirs)
{
    *mine = start;
    while (!*theirs) {
    }
    counts[0] = *theirs;
}

static void check(int calls, int count)
{
    int *out = zeros<int>(6), *address, got[6];
    cudaGetSymbolAddress((void **)&address, counts);
    look<<<1, 1>>>(out, address, 1);
    cudaMemcpy(got, out, sizeof got, cudaMemcpyDeviceToHost);
    assert(got[0] == calls && got[1] == count && got[2] == 100 + calls && got[3] == count && got[4] == got[2] &&
           got[5]);
}

template <class T> static T read(const T &symbol)
{
    T value;
    assert(cudaMemcpyFromSymbol(&value, symbol, sizeof value) == cudaSuccess);
    return value;
}

// A graph's copies take the variable itself, even one that is a pointer.
static void copy_in_graph()
{
    int given[3], *const addresses[] = {given, given + 1, given + 2}, *got[3] = {};
    const size_t size = sizeof *got;
    cudaGraph_t graph;
    cudaGraphExec_t executable;
    cudaGraphNode_t in, out;
    cudaGraphCreate(&graph, 0);
    assert(!cudaGraphAddMemcpyNodeToSymbol(&in, graph, nullptr, 0, published, addresses, size, 0, cudaMemcpyDefault));
    assert(!cudaGraphAddMemcpyNodeFromSymbol(&out, graph, &in, 1, got, published, size, 0, cudaMemcpyDefault));
    assert(!cudaGraphMemcpyNodeSetParamsToSymbol(in, published, addresses + 1, size, 0, cudaMemcpyDefault));
    assert(!cudaGraphMemcpyNodeSetParamsFromSymbol(out, got + 1, published, size, 0, cudaMemcpyDefault));
    assert(!cudaGraphInstantiate(&executable, graph) && !cudaGraphLaunch(executable, 0) && !cudaDeviceSynchronize());
    assert(!cudaGraphExecMemcpyNodeSetParamsToSymbol(executable, in, published, addresses + 2, size, 0,
                                                     cudaMemcpyDefault));
    assert(
        !cudaGraphExecMemcpyNodeSetParamsFromSymbol(executable, out, got + 2, published, size, 0, cudaMemcpyDefault));
    assert(!cudaGraphLaunch(executable, 0) && !cudaDeviceSynchronize());
    assert(!got[0] && got[1] == given + 1 && got[2] == given + 2);
}

int main()
{
    int *copies[3], got;
    for (int device = 0; device < 3; device++) {
        int own_step = 10 * (device + 1);
        cudaSetDevice(device);
        cudaMemcpyToSymbol(step, &own_step, sizeof own_step);
    }
    for (int device = 0; device < 3; device++) {
        cudaSetDevice(device);
        add<<<1, 64>>>();
        check(1, 10 * (device + 1));
        copies[device] = read(published);
        cudaBindTexture(nullptr, sampled, copies[device], 64 * sizeof(int));
    }
    assert(total == 3);
    for (int device = 0; device < 3; device++) {
        cudaSetDevice(device);
        int *out = zeros<int>(1);
        fetch<<<1, 1>>>(out);
        cudaMemcpy(&got, out, sizeof got, cudaMemcpyDeviceToHost);
        assert(got == 10 * (device + 1));
    }

    cudaPointerAttributes attributes;
    cudaPointerGetAttributes(&attributes, copies[1]);
    assert(attributes.device == 1 && attributes.type == cudaMemoryTypeDevice);
    cudaMemcpyPeer(copies[0], 0, copies[2], 2, 64 * sizeof(int));
    cudaSetDevice(0);
    check(2, 30);

    int *flags = zeros<int>(2);
    cudaDeviceSynchronize();
    meet<<<1, 1>>>(flags, flags + 1);
    cudaSetDevice(1);
    meet<<<1, 1>>>(flags + 1, flags);
    cudaMemcpy(&got, copies[1], sizeof got, cudaMemcpyDeviceToHost);
    assert(got == 102);

    cudaDeviceReset();
    check(1, 0);
    cudaSetDevice(2);
    check(2, 30);
    copy_in_graph();
}
