// Correct code that comes close to each kind of fault. None of it may be reported.
#include "cases.cuh"

#include <cooperative_groups.h>

namespace cg = cooperative_groups;

__device__ unsigned finished;

__global__ void last_block_done(int *parts, int *out)
{
    __shared__ bool is_last;
    parts[blockIdx.x * blockDim.x + threadIdx.x] = 1;
    __threadfence();
    __syncthreads();
    if (threadIdx.x == 0)
        is_last = atomicInc(&finished, gridDim.x) == gridDim.x - 1;
    __syncthreads();
    if (!is_last)
        return;
    for (unsigned block = 0; block < gridDim.x; block++)
        atomicAdd(out, parts[block * blockDim.x + 63 - threadIdx.x]);
    if (threadIdx.x == 0)
        finished = 0;
}

__global__ void look_back(int *sums, volatile int *ready)
{
    int before = 0;
    if (blockIdx.x > 0) {
        while (!ready[blockIdx.x - 1]) {
        }
        before = sums[0] + sums[blockIdx.x - 1];
    }
    sums[blockIdx.x] = before + 1;
    __threadfence();
    ready[blockIdx.x] = 1;
}

__global__ void locked(int *lock, int *total)
{
    while (atomicCAS(lock, 0, 1) != 0) {
    }
    __threadfence();
    *total += 1;
    __threadfence();
    atomicExch(lock, 0);
}

// The second block passes the news on through another flag, with no fence of its own.
__global__ void relayed(int *data, volatile int *flags)
{
    while (blockIdx.x > 0 && !flags[blockIdx.x - 1]) {
    }
    if (blockIdx.x == 0) {
        data[0] = 1;
        __threadfence();
    }
    flags[blockIdx.x] = 1;
    if (blockIdx.x == 2)
        data[1] = data[0];
}

__global__ void uneven_inner_loop(int *out, int rounds)
{
    for (int round = 0; round < rounds; round++) {
        if (round % 2)
            __syncthreads();
        for (unsigned i = 0; i < threadIdx.x % 3; i++)
            out[threadIdx.x]++;
    }
}

__global__ void peek_then_swap(int *most)
{
    int old = *most, seen;
    do {
        seen = old;
        old = atomicCAS(most, seen, max(seen, static_cast<int>(threadIdx.x + blockIdx.x)));
    } while (old != seen);
}

__global__ void whole_grid(int *a, int *b)
{
    cg::grid_group grid = cg::this_grid();
    unsigned long long i = grid.thread_rank();
    for (int round = 0; round < 3; round++) {
        b[i] = a[grid.size() - 1 - i];
        grid.sync();
        a[i] = b[i ^ 64];
        grid.sync();
    }
}

__global__ void groups(int *out, char *bytes)
{
    __shared__ int values[128];
    int t = threadIdx.x;
    values[t] = t;
    cg::tiled_partition<4>(cg::this_thread_block()).sync();
    out[t] = values[t ^ 3];
    cg::tiled_partition<64>(cg::this_thread_block()).sync();
    out[t] += values[t ^ 32];
    bytes[t] = 1;
    if (t % 32 < 16) {
        int sum = t;
        for (int step = 8; step; step /= 2)
            sum += __shfl_down_sync(0xffff, sum, step);
        if (t % 32 == 0)
            out[t] = sum;
    }
}

__global__ void early_returns(int *out, int n, bool waits)
{
    __shared__ int values[64];
    int t = threadIdx.x;
    values[t] = t;
    if (t >= n) {
        out[t] = 0;
        return;
    }
    __syncthreads();
    for (int i = t; i < 100; i += n) {
        if (waits)
            __syncthreads();
        out[t] = values[63 - t] + __any_sync(~0U, i);
    }
}

struct Shape {
    __device__ virtual int corners() const { return 0; }
};

struct Square : Shape {
    __device__ int corners() const override { return 4; }
};

__device__ int length(const char *text) { return *text ? 1 + length(text + 1) : 0; }

// Pointers that lie outside their arrays, and to memory that is no allocation.
__global__ void pointers(int *from_one, const int *end, int n)
{
    Square square;
    Shape plain;
    const Shape *shape = n ? &square : &plain;
    char word[] = "local";
    from_one[n] = end[-1] + shape->corners() + length(n ? "literal" : "") + length(word);
}

int main()
{
    Ints a(1024), b(1024), lock(1), total(1), ready(64);
    Buffer<char> bytes(128, false);
    for (int run = 0; run < 2; run++)
        last_block_done<<<16, 64>>>(a, total);
    look_back<<<64, 1>>>(a, ready);
    locked<<<4, 40>>>(lock, total);
    relayed<<<3, 1>>>(a, Ints(3));
    uneven_inner_loop<<<1, 64>>>(a, 4);
    peek_then_swap<<<4, 64>>>(total);
    void *arguments[] = {&a.data, &b.data};
    cudaLaunchCooperativeKernel(whole_grid, 2, 64, arguments);
    groups<<<1, 128>>>(a, bytes);
    early_returns<<<1, 64>>>(a, 40, true);
    pointers<<<1, 1>>>(a - 1, b + 1024, 1);
    return done();
}
