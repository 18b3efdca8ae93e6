// Locks of several kinds make progress when lanes of one warp, and different warps, compete for them.
#include "../common.cuh"

__device__ void bump(volatile unsigned *total)
{
    __threadfence();
    *total = *total + threadIdx.x + 1;
    __threadfence();
}

__global__ void ticket_lock(unsigned *state)
{
    unsigned ticket = atomicAdd(&state[1], 1);
    while (*(volatile unsigned *)&state[2] != ticket) {
    }
    bump(state);
    atomicAdd(&state[2], 1);
}

__global__ void try_lock(unsigned *state)
{
    for (bool done = false; !done;) {
        if (atomicExch(&state[1], 1) == 0) {
            bump(state);
            atomicExch(&state[1], 0);
            done = true;
        }
    }
}

__device__ __noinline__ void acquire(unsigned *lock)
{
    while (atomicCAS(lock, 0, 1) != 0)
        __nanosleep(20);
}

__global__ void shared_locks(unsigned *state)
{
    __shared__ unsigned locks[3], totals[3];
    if (threadIdx.x < 3)
        locks[threadIdx.x] = totals[threadIdx.x] = 0;
    __syncthreads();
    for (unsigned k = 0; k <= threadIdx.x % 2; k++) {
        unsigned which = (threadIdx.x + k) % 3;
        acquire(&locks[which]);
        bump(&totals[which]);
        atomicExch(&locks[which], 0);
    }
    __syncthreads();
    if (threadIdx.x < 3)
        atomicAdd(&state[threadIdx.x], totals[threadIdx.x]);
}

int main()
{
    for (auto kernel : {ticket_lock, try_lock, shared_locks}) {
        unsigned *state = zeros<unsigned>(3);
        kernel<<<3, 70>>>(state);
        show("state", state, 3);
    }
}
