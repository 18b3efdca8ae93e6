// libcu++'s barriers, pipelines and semaphores, which are PTX inside.
// flags: -arch=sm_80
#include <cooperative_groups.h>
#include <cuda/barrier>
#include <cuda/pipeline>
#include <cuda/semaphore>

#include "../common.cuh"

using Barrier = cuda::barrier<cuda::thread_scope_block>;

__global__ void barrier(unsigned *out, const unsigned *in)
{
    __shared__ __align__(16) unsigned tile[64];
    __shared__ __align__(8) char storage[sizeof(Barrier)];
    Barrier &ready = *reinterpret_cast<Barrier *>(storage);
    auto block = cooperative_groups::this_thread_block();
    if (threadIdx.x == 0)
        init(&ready, 64);
    block.sync();
    for (unsigned round = 0; round < 4; round++) {
        cuda::memcpy_async(block, tile, in + 64 * round, cuda::aligned_size_t<16>(sizeof tile), ready);
        ready.arrive_and_wait();
        out[64 * round + threadIdx.x] = tile[63 - threadIdx.x];
        ready.arrive_and_wait();
    }
}

__global__ void pipeline(unsigned *out, const unsigned *in)
{
    __shared__ unsigned tile[64];
    auto copies = cuda::make_pipeline();
    copies.producer_acquire();
    cuda::memcpy_async(tile + threadIdx.x, in + 3 * threadIdx.x, sizeof(unsigned), copies);
    copies.producer_commit();
    copies.consumer_wait();
    __syncthreads();
    out[threadIdx.x] = tile[threadIdx.x ^ 33];
    copies.consumer_release();
}

__device__ cuda::binary_semaphore<cuda::thread_scope_device> turn(1);

__global__ void semaphore(unsigned *out, const unsigned *in)
{
    turn.acquire();
    out[threadIdx.x % 2] += in[threadIdx.x];
    turn.release();
}

#define RUN(kernel) (kernel<<<1, 64>>>(out, in), show(#kernel, out, 256))

int main()
{
    unsigned *out = zeros<unsigned>(256);
    const unsigned *in = noise<unsigned>(256, 1000);
    RUN(barrier);
    RUN(pipeline);
    RUN(semaphore);
}
