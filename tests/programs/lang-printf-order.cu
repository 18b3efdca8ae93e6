// A warp prints statement by statement in lane order, and reconverges after branches and loops.
#include "../common.cuh"

__device__ __noinline__ void say(const char *what, int t) { printf("%s %d\n", what, t); }

__global__ void statements()
{
    int t = threadIdx.x;
    printf("first %d\n", t);
    printf("second %d\n", t);
    if (t & 1)
        printf("odd %d\n", t);
    __syncwarp();
    say("called", t);
    printf("last %d\n", t);
}

__global__ void loops(int rounds)
{
    int t = threadIdx.x;
#pragma unroll 1
    for (int i = 0; i < rounds; i++)
        printf("uniform %d lane %d\n", i, t);
#pragma unroll 1
    for (int i = 0; i < (t * 3) % 4; i++)
        printf("divergent %d lane %d\n", i, t);
    __syncwarp();
    printf("done %d\n", t);
}

__global__ void row()
{
    printf("%d,", threadIdx.y * 8 + threadIdx.x);
    if (threadIdx.x + threadIdx.y == 0)
        printf("\n");
}

int main()
{
    statements<<<1, 5>>>();
    loops<<<1, 4>>>(unknown(2));
    row<<<1, dim3(8, 4)>>>();
    cudaDeviceSynchronize();
}
