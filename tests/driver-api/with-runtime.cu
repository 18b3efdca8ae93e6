// Both APIs in one program: they share contexts, memory, streams and kernels, and keep their errors apart.
#include "show.h"

#include <cuda_runtime.h>

static __global__ void fill(unsigned *to, unsigned value) { to[threadIdx.x] = value; }

static void must(cudaError_t error, const char *call) { must((CUresult)error, call); }

int main(int argc, char **argv)
{
    unsigned *words;
    CUcontext primary, current;
    int count;
    MUST(cudaGetDeviceCount(&count)); // which does the work of cuInit
    MUST(cuDeviceGetCount(&count));
    MUST(cudaMalloc(&words, 16));
    MUST(cuCtxGetCurrent(&current));
    MUST(cuDevicePrimaryCtxRetain(&primary, 0));
    printf("the runtime's context is the primary one %d\n", current == primary);

    CUmodule module;
    CUfunction add, own;
    CUstream stream;
    unsigned amount = 0x20;
    void *arguments[] = {(void *)&words, &amount};
    MUST(cuModuleLoad(&module, argv[argc - 1]));
    MUST(cuModuleGetFunction(&add, module, "add"));
    MUST(cuStreamCreate(&stream, CU_STREAM_DEFAULT));
    fill<<<1, 4, 0, stream>>>(words, 1);
    MUST(cuLaunchKernel(add, 1, 1, 1, 3, 1, 1, 0, stream, arguments, nullptr));
    MUST(cudaLaunchKernel(add, 1, 2, arguments, 0, stream));
    MUST(cudaGetFuncBySymbol(&own, (const void *)fill));
    MUST(cuLaunchKernel(own, 1, 1, 1, 1, 1, 1, 0, stream, arguments, nullptr));
    MUST(cudaStreamSynchronize(stream));
    show_words("in turn", (CUdeviceptr)words, 4);

    SHOW(cuMemFree(1));
    printf("%s\n", cudaGetErrorName(cudaGetLastError()));
    cudaFree((void *)1);
    MUST(cuCtxSynchronize());
    printf("%s\n", cudaGetErrorName(cudaGetLastError()));

    CUcontext other;
    unsigned *owned;
    MUST(cuCtxCreate(&other, nullptr, 0, 0));
    MUST(cudaMalloc(&owned, 16));
    MUST(cuPointerGetAttribute((void *)&current, CU_POINTER_ATTRIBUTE_CONTEXT, (CUdeviceptr)owned));
    printf("the runtime works in the current context %d\n", current == other);
    MUST(cudaSetDevice(0));
    MUST(cuCtxGetCurrent(&current));
    printf("until it is given a device %d\n", current == primary);
    MUST(cuCtxDestroy(other));
    MUST(cuDevicePrimaryCtxRelease(0));
    show_words("its memory lasts", (CUdeviceptr)words, 4);
}
