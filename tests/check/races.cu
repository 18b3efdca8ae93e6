// Races within a launch, divergent barriers and wrong masks.
#include "cases.cuh"

#include <cooperative_groups.h>

namespace cg = cooperative_groups;

__global__ void in_a_block(int *out, int rounds)
{
    __shared__ int a[64], b[64], c[64], d[64], one, count;
    __shared__ char bytes[64];
    int t = threadIdx.x, sum = 0;
    a[t] = t;
    sum += a[t ^ 1]; // error: data race within a warp on shared array 'a'
    b[t] = t;
    __syncwarp();
    sum += b[t ^ 1];
    sum += b[t ^ 32]; // error: data race between warps on shared array 'b'
    c[t] = t;
    __syncwarp(t % 32 < 16 ? 0xffff : 0xffff0000);
    sum += c[t ^ 8];
    sum += c[t ^ 16]; // error: data race within a warp on shared array 'c'
    one = t;          // error: on shared variable 'one'
    bytes[t] = 1;
    sum += bytes[t ^ 2]; // error: on shared array 'bytes'
    for (int round = 0; round < rounds; round++) {
        d[t] = round;
        __syncthreads();
        sum += d[63 - t]; // error: on shared array 'd'
    }
    if (t == 0)
        count = 0;
    __syncthreads();
    atomicAdd(&count, 1);
    out[t] = t == 63 ? count : sum; // error: on shared variable 'count'
}

__global__ void in_global_memory(int *a, int *b, int *total, int *narrow, int *flag)
{
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    a[i] = a[i + 1]; // error: data race within a warp on device allocation 'a'
    b[i] = i;
    __syncthreads();
    b[128 + i] = b[i ^ 64]; // error: data race between blocks on device allocation 'b'
    if (i == 0)
        *total = 0;
    __syncthreads();
    atomicAdd(total, 1);        // error: data race between blocks on device allocation 'total'
    atomicAdd_block(narrow, 1); // error: atomic of block scope
    *flag = 1;                  // warning: the same value
}

// Of all the readers, only the last block's is a thread that no barrier orders with the write.
__global__ void many_readers(int *value, int *out)
{
    out[blockIdx.x * blockDim.x + threadIdx.x] = *value;
    __syncthreads();
    if (blockIdx.x == gridDim.x - 1 && threadIdx.x == 0)
        *value = 1; // error: data race between blocks
}

// The input is the output, under another name.
__global__ void aliased(int *out, const int *in)
{
    if (threadIdx.x == 0)
        out[1] = in[0];
    if (threadIdx.x == 32)
        out[0] = 1; // error: data race between warps
}

__global__ void without_fence(int *parts, unsigned *count, int *out)
{
    parts[blockIdx.x] = 1;
    if (atomicInc(count, gridDim.x) == gridDim.x - 1)
        *out = parts[0] + parts[gridDim.x - 1]; // error: data race between blocks
}

__global__ void fence_too_early(int *parts, unsigned *count, int *out)
{
    __threadfence();
    parts[blockIdx.x] = 1;
    if (atomicInc(count, gridDim.x) == gridDim.x - 1)
        *out = parts[0] + parts[gridDim.x - 1]; // error: data race between blocks
}

__global__ void fence_too_narrow(int *parts, unsigned *count, int *out)
{
    parts[blockIdx.x] = 1;
    __threadfence_block();
    if (atomicInc(count, gridDim.x) == gridDim.x - 1)
        *out = parts[0] + parts[gridDim.x - 1]; // error: data race between blocks
}

__global__ void two_locks(int *locks, int *total)
{
    int *lock = locks + blockIdx.x % 2;
    while (atomicCAS(lock, 0, 1) != 0) {
    }
    __threadfence();
    *total += 1; // error: data race between blocks
    __threadfence();
    atomicExch(lock, 0);
}

__global__ void stale_count(int *count, int *out)
{
    int place = *count;
    atomicAdd(count, 1); // error: data race
    out[threadIdx.x] = place;
}

// Each thread reads the value that it, or its block, has stored.
__global__ void set_by_all(int *values, int *out)
{
    values[0] = 7; // warning: the same value
    int sum = values[0];
    if (threadIdx.x == 0)
        values[1] = 8; // warning: the same value
    __syncthreads();
    out[blockIdx.x * blockDim.x + threadIdx.x] = sum + values[0] + values[1];
}

__global__ void one_grid_sync_short(int *a, int *b)
{
    a[blockIdx.x] = 1;
    cg::this_grid().sync();
    b[blockIdx.x] = a[blockIdx.x ^ 1];
    a[blockIdx.x] = 2; // error: data race between blocks
    cg::this_grid().sync();
}

__global__ void lockstep(int *out)
{
    __shared__ int values[64];
    volatile int *v = values;
    int t = threadIdx.x;
    v[t] = v[t + 32] = t;
    __syncthreads();
    v[t] = v[t] + v[t + 16]; // warning: lockstep
    out[t] = v[t];
}

__global__ void two_barriers(int *out)
{
    if (threadIdx.x < 32) {
        out[threadIdx.x] = 1;
        __syncthreads(); // error: wait at different barriers
    } else {
        __syncthreads();
    }
}

__global__ void uneven_trips(int *out)
{
    int sum = 0;
    for (int i = threadIdx.x; i < 100; i += 64) {
        sum += i;
        __syncthreads(); // error: skip it and go on working
    }
    out[threadIdx.x] = sum;
}

__global__ void skipped_in_a_loop(int *out, int rounds)
{
    for (int round = 0; round < rounds; round++) {
        if (threadIdx.x % 2)
            __syncthreads_or(round); // error: skip it and go on working
        out[threadIdx.x] += round;
    }
}

__global__ void inside_the_guard(int *out)
{
    for (unsigned half = 32; half; half /= 2) {
        if (threadIdx.x < half) {
            out[threadIdx.x] += out[threadIdx.x + half];
            __syncthreads(); // error: skip it and go on working
        }
    }
}

__global__ void in_one_arm(int *out)
{
    if (threadIdx.x < 16)
        __syncthreads(); // error: skip it and go on working
    else
        out[threadIdx.x] = 1;
}

__device__ void wait_here()
{
    __syncthreads(); // error: wait at different barriers
}

__global__ void two_calls(int *out)
{
    if (threadIdx.x % 2) {
        wait_here();
        out[threadIdx.x] = 1;
    } else {
        wait_here();
    }
}

__global__ void one_trip_ahead(int *out)
{
    for (unsigned round = 0; round < 4; round++) {
        if (threadIdx.x % 8 == round)
            continue;
        out[threadIdx.x]++;
        __syncthreads(); // error: on a trip round its loop
    }
}

__global__ void only_prints()
{
    if (threadIdx.x < 8)
        __syncthreads(); // error: skip it and go on working
    if (threadIdx.x == 40)
        printf("skipped\n");
}

__global__ void too_wide(int *out)
{
    int value = threadIdx.x;
    if (threadIdx.x < 16)
        value = __shfl_xor_sync(~0U, value, 1); // error: names lanes that skip the call
    out[threadIdx.x] = value;
}

__global__ void too_narrow(int *out)
{
    out[threadIdx.x] = __any_sync(0xffff, 1); // error: leaves out a lane
}

__global__ void unequal(int *out)
{
    out[threadIdx.x] = __any_sync(threadIdx.x < 16 ? ~0U : 0xffffff00, 1); // error: disagree
}

__global__ void from_outside(int *out)
{
    if (threadIdx.x < 20)
        out[threadIdx.x] = __shfl_down_sync(0xfffff, 1, 4); // error: a lane that does not take part
}

__global__ void stuck()
{
    if (threadIdx.x < 16)
        __syncwarp(); // error: deadlock
    __syncthreads();
}

static void run_all()
{
    Ints a(512), b(512), c(1), d(1), e(1);
    Buffer<unsigned> counts(3);
    in_a_block<<<1, 64>>>(a, 2);
    in_global_memory<<<2, 64>>>(a, b, c, d, e);
    many_readers<<<4, 64>>>(c, a);
    aliased<<<1, 64>>>(a, a);
    without_fence<<<4, 1>>>(a, counts, c);
    fence_too_early<<<4, 1>>>(a, counts + 1, c);
    fence_too_narrow<<<4, 1>>>(a, counts + 2, c);
    two_locks<<<16, 1>>>(Ints(2), c);
    stale_count<<<1, 32>>>(c, a);
    set_by_all<<<8, 64>>>(b, a);
    void *arguments[] = {&a.data, &b.data};
    cudaLaunchCooperativeKernel(one_grid_sync_short, 2, 1, arguments);
    lockstep<<<1, 32>>>(a);
    two_barriers<<<1, 64>>>(a);
    uneven_trips<<<1, 64>>>(a);
    skipped_in_a_loop<<<1, 64>>>(a, 2);
    inside_the_guard<<<1, 64>>>(a);
    in_one_arm<<<1, 64>>>(a);
    two_calls<<<1, 64>>>(a);
    one_trip_ahead<<<1, 64>>>(a);
    only_prints<<<1, 64>>>();
    too_wide<<<1, 32>>>(a);
    too_narrow<<<1, 32>>>(a);
    unequal<<<1, 32>>>(a);
    from_outside<<<1, 32>>>(a);
}

int main()
{
    run_all();
    stuck<<<1, 32>>>();
    recover_from(cudaErrorLaunchFailure);
    return done();
}
