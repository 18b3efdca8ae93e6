// Lanes of a warp exchange values through shared memory that is not volatile: no store there is dead.
// vectorised: all
#include <cassert>

__device__ void add(float2 &sum, float2 term) { sum = make_float2(sum.x + term.x, sum.y + term.y); }

__global__ void butterflies()
{
    __shared__ int unrolled[32], looped[32];
    __shared__ float2 pairs[32];
    int lane = threadIdx.x;

    unrolled[lane] = lane;
    unrolled[lane] += unrolled[lane ^ 2];
    unrolled[lane] += unrolled[lane ^ 1];
    assert(unrolled[lane] == lane / 4 * 16 + 6);

    looped[lane] = lane;
    for (int flip = 16; flip > 0; flip >>= 1)
        looped[lane] += looped[lane ^ flip];
    assert(looped[lane] == 496);

    pairs[lane] = make_float2(lane, 1);
    add(pairs[lane], pairs[lane ^ 2]);
    add(pairs[lane], pairs[lane ^ 1]);
    // NOLINTNEXTLINE(bugprone-integer-division)
    assert(pairs[lane].x == lane / 4 * 16 + 6 && pairs[lane].y == 4);
}

int main()
{
    butterflies<<<1, 32>>>();
    return cudaDeviceSynchronize() != cudaSuccess;
}
