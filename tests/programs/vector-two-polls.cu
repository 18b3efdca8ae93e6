// A loop that looks at two flags may be waiting for either.
// nvcc makes the warp meet between the loop and the store, so on a GPU this does not end.
// thread engine: shared_turn global_turn
#include "../common.cuh"

__global__ void shared_turn(const volatile int *stop, int *last)
{
    __shared__ volatile unsigned turn;
    turn = 0;
    __syncthreads();
    while (!*stop && turn != threadIdx.x)
        continue;
    turn = threadIdx.x + 1;
    __syncthreads();
    *last = (int)turn;
}

__global__ void global_turn(volatile unsigned *turn)
{
    __shared__ volatile int stop;
    stop = 0;
    __syncthreads();
    while (!stop && *turn != threadIdx.x)
        continue;
    *turn = threadIdx.x + 1;
}

int main()
{
    int *last = managed<int>(1);
    unsigned *turn = managed<unsigned>(1);
    shared_turn<<<1, 32>>>(zeros<int>(1), last);
    global_turn<<<1, 32>>>(turn);
    EXPECT(cudaDeviceSynchronize() == cudaSuccess && *last == 32 && *turn == 32);
}
