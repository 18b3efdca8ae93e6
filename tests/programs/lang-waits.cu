// A thread may spin until a later lane, a later warp or an earlier block has written.
#include "../common.cuh"

__global__ void from_last_thread(unsigned *out)
{
    __shared__ volatile unsigned chain[81];
    unsigned t = threadIdx.x;
    chain[t] = 0;
    chain[80] = 1;
    __syncthreads();
    while (chain[t + 1] == 0) {
    }
    chain[t] = chain[t + 1] + t;
    out[t] = chain[t];
}

__global__ void ping_pong(unsigned *out)
{
    __shared__ unsigned turn;
    if (threadIdx.x == 0)
        turn = 0;
    __syncthreads();
    if (threadIdx.x != 3 && threadIdx.x != 20)
        return;
    for (unsigned mine = threadIdx.x == 3; mine < 20; mine += 2) {
        while (atomicAdd(&turn, 0) != mine) {
        }
        out[mine] = threadIdx.x;
        atomicExch(&turn, mine + 1);
    }
}

__global__ void look_back(volatile unsigned *prefix, unsigned *out)
{
    __shared__ unsigned before;
    if (threadIdx.x == 0) {
        unsigned seen = 1;
        while (blockIdx.x > 0 && (seen = prefix[blockIdx.x - 1]) == 0) {
        }
        prefix[blockIdx.x] = seen + blockIdx.x;
        before = seen;
    }
    __syncthreads();
    out[blockIdx.x * blockDim.x + threadIdx.x] = before + threadIdx.x;
}

int main()
{
    unsigned *out = zeros<unsigned>(300 * 64);
    from_last_thread<<<1, 80>>>(out);
    show("from the last thread", out, 80);
    ping_pong<<<1, 32>>>(out);
    show("ping-pong", out, 20);
    look_back<<<300, 64>>>(zeros<unsigned>(300), out);
    show("look back", out, 300 * 64);
}
