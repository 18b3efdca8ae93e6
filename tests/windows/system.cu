// What Windows does in its own way: faults, stacks, threads, the layout of types, and the end of a process.
// flags: -DUNICODE
// stderr: overflowed its stack
// stderr: Assertion `divisor != 0` failed.
#include "../common.cuh"

#include <cassert>
#include <cuda_fp16.h>
#include <thread>
#include <windows.h>

__device__ int descend(int depth) // NOLINT(misc-no-recursion)
{
    volatile int room[3000];
    room[depth % 3000] = depth;
    return depth < 0 ? 0 : descend(depth + 1) + room[depth % 3000];
}

__global__ void overflow(int *out) { *out = descend(0); }

__global__ void overflow_a_fiber(int *out)
{
    __syncthreads();
    if (threadIdx.x == 5)
        *out = descend(0);
}

__global__ void store(int *out) { *out = 1; }

__global__ void divide(int *out, int divisor)
{
    assert(divisor != 0);
    *out = 6 / divisor;
}

static void survive_faults()
{
    for (int round = 0; round < 2; round++) { // A guard page serves only once.
        overflow<<<1, 1>>>(zeros<int>(1));
        TRY(cudaDeviceSynchronize());
        cudaDeviceReset();
        overflow_a_fiber<<<1, 32>>>(zeros<int>(1));
        TRY(cudaDeviceSynchronize());
        cudaDeviceReset();
    }
    store<<<1, 1>>>(nullptr);
    TRY(cudaDeviceSynchronize());
    cudaDeviceReset();
    divide<<<1, 1>>>(zeros<int>(1), 0);
    TRY(cudaDeviceSynchronize());
    cudaDeviceReset();
}

static LONG WINAPI commit_page(EXCEPTION_POINTERS *fault)
{
    VirtualAlloc((void *)fault->ExceptionRecord->ExceptionInformation[1], 1, MEM_COMMIT, PAGE_READWRITE);
    return EXCEPTION_CONTINUE_EXECUTION;
}

// The thread has run kernels on other stacks, and its own must be as it was.
static void keep_host_faults()
{
    auto *page = (volatile int *)VirtualAlloc(nullptr, 1, MEM_RESERVE, PAGE_NOACCESS);
    SetUnhandledExceptionFilter(commit_page);
    *page = 7;
    SetUnhandledExceptionFilter(nullptr);
    try {
        throw *page; // NOLINT(misc-throw-by-value-catch-by-reference)
    } catch (int value) {
        printf("the host's handlers saw %d\n", value);
    }
}

struct Packed {
    bool flag;
    unsigned low : 3, high : 9;
    wchar_t letter;
    long number;
};

__global__ void compute(int *out, Packed packed, float factor)
{
    if (threadIdx.x % 2)
        asm volatile("exit;");
    __half product = __float2half(factor) * __int2half_rn((int)threadIdx.x);
    out[threadIdx.x] = (int)(packed.low * packed.high + packed.letter + packed.number) + __half2int_rn(product);
}

static void launch_from_threads()
{
    int *out = zeros<int>(6);
    for (int i = 0; i < 100; i++) { // What a thread leaves behind would use up 32 bits.
        std::thread([=] {
            compute<<<1, 6, 0, cudaStreamPerThread>>>(out, Packed{true, 5, 300, L'a', -97}, 1.5F);
            cudaStreamSynchronize(cudaStreamPerThread);
        }).join();
    }
    show("computed", out, 6);
}

static void find_allocations()
{
    std::vector<char *> all(20000);
    int found = 0;
    for (char *&each : all)
        cudaMalloc(&each, 8);
    for (size_t i = 0; i < all.size(); i += 3)
        cudaFree(all[i]);
    for (char *each : all) {
        cudaPointerAttributes attributes = {};
        cudaPointerGetAttributes(&attributes, each + 7);
        found += attributes.type == cudaMemoryTypeDevice;
    }
    printf("allocations left: %d\n", found);
}

__global__ void wait_for(const volatile int *flag)
{
    while (!*flag) {
    }
}

int main() // NOLINT(bugprone-exception-escape)
{
    survive_faults();
    keep_host_faults();
    launch_from_threads();
    find_allocations();
    wait_for<<<1, 1>>>(zeros<int>(1));
}
