// env: WARPCC_DEVICES=3
// stderr once: kernel 'fail
// Several devices: each has its own streams, errors and reset, and they reach each other's memory.
#include "../common.cuh"

#include <cassert>

__global__ void add(int *to, const int *from) { *to += *from + 1; }

__global__ void fail() { __trap(); }

static void call_the_runtime(void *result) { *(cudaError_t *)result = cudaDeviceSynchronize(); }

int main()
{
    int count = 0, can = 0, got = 0, *memory[3];
    cudaGetDeviceCount(&count);
    assert(count == 3 && cudaSetDevice(3) == cudaErrorInvalidDevice);
    for (int i = 0; i < count; i++) {
        cudaSetDevice(i);
        memory[i] = zeros<int>(1);
        add<<<1, 1>>>(memory[i], memory[i]);
        cudaDeviceSynchronize();
    }
    cudaPointerAttributes attributes;
    cudaPointerGetAttributes(&attributes, memory[1]);
    cudaDeviceCanAccessPeer(&can, 2, 1);
    assert(attributes.device == 1 && can);
    assert(cudaDeviceDisablePeerAccess(1) == cudaErrorPeerAccessNotEnabled);
    assert(cudaDeviceEnablePeerAccess(1, 0) == cudaSuccess);
    assert(cudaDeviceEnablePeerAccess(1, 0) == cudaErrorPeerAccessAlreadyEnabled);
    add<<<1, 1>>>(memory[2], memory[1]);
    assert(cudaMemcpyPeer(memory[0], 0, memory[2], 2, sizeof got) == cudaSuccess);

    fail<<<1, 1>>>();
    assert(cudaDeviceSynchronize() == cudaErrorLaunchFailure);
    cudaSetDevice(1);
    assert(cudaDeviceSynchronize() == cudaSuccess && cudaDeviceReset() == cudaSuccess);
    cudaSetDevice(0);
    assert(cudaMemcpy(&got, memory[0], sizeof got, cudaMemcpyDeviceToHost) == cudaSuccess && got == 3);

    cudaError_t inside = cudaSuccess;
    cudaLaunchHostFunc(nullptr, call_the_runtime, &inside);
    assert(cudaDeviceSynchronize() == cudaSuccess && inside == cudaErrorNotPermitted);
}
