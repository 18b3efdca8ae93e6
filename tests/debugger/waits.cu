// Blocks that can never end, and blocks that only look so. The argument names the kernel to run.
#include <chrono>
#include <cstdio>
#include <cstring>
#include <thread>

constexpr unsigned all_lanes = 0xffffffff;

__global__ void warp_or_barrier(volatile int *out)
{
    if (threadIdx.x % 32 < 16)
        __syncwarp();
    else
        __syncthreads();
    *out = 1;
}

__global__ void shuffle_or_vote(volatile int *out)
{
    if (threadIdx.x % 2)
        *out = __shfl_sync(all_lanes, 1, 0);
    else
        *out = __any_sync(all_lanes, 1);
}

__global__ void flag_set_too_late(volatile int *out)
{
    __shared__ volatile int flag;
    flag = 0;
    __syncthreads();
    int trips = 0;
    if (threadIdx.x >= 32)
        while (!flag)
            trips++;
    __syncthreads();
    flag = 1;
    *out = trips;
}

__device__ void take(int *lock)
{
    while (atomicCAS(lock, 0, 1) != 0)
        __nanosleep(100);
}

__global__ void lock_never_released(volatile int *out)
{
    __shared__ int lock;
    lock = 0;
    __syncthreads();
    take(&lock);
    *out = 1;
}

__global__ void all_poll_together(volatile int *out)
{
    extern __shared__ int words[];
    volatile int *done = words;
    *done = 0;
    __syncthreads();
    while (!*done)
        __syncthreads();
    *out = 1;
}

// The rest end. One warp spins on shared memory for as long as the other takes.

template <class Work> __device__ void spin_during(Work work)
{
    __shared__ volatile int flag;
    flag = 0;
    __syncthreads();
    if (threadIdx.x == 0) {
        work();
        flag = 1;
    }
    if (threadIdx.x >= 32)
        while (!flag) {
        }
}

__global__ void relay(const volatile int *signal)
{
    spin_during([=] {
        while (!*signal) {
        }
    });
}

__global__ void relay_from_last_block(volatile int *signal)
{
    spin_during([=] {
        if (blockIdx.x == gridDim.x - 1)
            for (long long start = clock64(); clock64() - start < 100000000; *signal = 0)
                __threadfence();
        *(blockIdx.x == gridDim.x - 1 ? signal : signal + 1) = 1;
        while (!*signal) {
        }
    });
}

__global__ void set(volatile int *signal) { *signal = 1; }

__global__ void give_up_in_time(volatile int *out)
{
    __shared__ volatile int flag;
    flag = 0;
    __syncthreads();
    for (int trips = 0; trips < 20000 && !flag;)
        trips++;
    *out = 1;
}

__global__ void count_in_shared(volatile int *out)
{
    __shared__ volatile int count;
    count = 0;
    __syncthreads();
    while (threadIdx.x == 0 && count < 1500000)
        count = count + 1;
    *out = 1;
}

__global__ void take_turns(volatile int *out)
{
    __shared__ int lock;
    lock = 0;
    __syncthreads();
    for (int round = 0; round < 400; round++) {
        take(&lock);
        *out = *out + 1;
        atomicExch(&lock, 0);
    }
}

__global__ void skip_then_barrier(volatile int *out)
{
    if (threadIdx.x % 32 < 16)
        __syncwarp();
    __syncthreads();
    *out = 1;
}

__global__ void exit_then_barrier(volatile int *out)
{
    if (threadIdx.x % 32 >= 16)
        return;
    __syncwarp();
    __syncthreads();
    *out = 1;
}

int main(int, char **arguments)
{
    int *word;
    cudaMallocManaged(&word, 2 * sizeof *word);
    *word = 0;
    cudaStream_t one, other;
    cudaStreamCreate(&one);
    cudaStreamCreate(&other);
    auto asked = [=](const char *name) { return strcmp(arguments[1], name) == 0; };
#define RUN(kernel, blocks)                                                                                            \
    if (asked(#kernel))                                                                                                \
    kernel<<<blocks, 64, sizeof(int), one>>>(word)
    RUN(warp_or_barrier, 1);
    RUN(shuffle_or_vote, 1);
    RUN(skip_then_barrier, 1);
    RUN(exit_then_barrier, 1);
    RUN(flag_set_too_late, 1);
    RUN(lock_never_released, 1);
    RUN(all_poll_together, 1);
    RUN(relay_from_last_block, 4);
    RUN(give_up_in_time, 1);
    RUN(count_in_shared, 1);
    RUN(take_turns, 1);
    if (asked("relay_from_host") || asked("relay_from_stream")) {
        relay<<<1, 64, 0, one>>>(word);
        std::this_thread::sleep_for(std::chrono::milliseconds(200));
        if (asked("relay_from_host"))
            __atomic_store_n(word, 1, __ATOMIC_SEQ_CST);
        else
            set<<<1, 1, 0, other>>>(word);
    }
    puts(cudaGetErrorName(cudaDeviceSynchronize()));
}
