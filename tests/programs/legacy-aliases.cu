// Early CUDA's names for intrinsics work without underscores, and give way to a program's own.
#include <cassert>

__device__ unsigned long long double2ull(double) { return 7; }
__device__ bool any(int2 pair) { return pair.x || pair.y; }

__global__ void votes()
{
    int thread = threadIdx.x;
    assert(any(thread == 40) == (thread >= 32) && all(thread < 40) == (thread < 32));
    assert(ballot(thread & 2) == 0xcccccccc && any(make_int2(0, thread)) == (thread != 0));
    assert(syncthreads_count(thread < 40) == 40 && syncthreads_or(thread == 63) && !syncthreads_and(thread));
}

__global__ void roundings(float half, int odd)
{
    assert(double2int(3 * half) == 1 && double2int(3 * half, cudaRoundNearest) == 2 && double2ull(0.5) == 7);
    assert(double2ll(-half, cudaRoundMinInf) == -1 && double2uint(half, cudaRoundPosInf) == 1);
    assert(ll2double((1LL << 53) + 3) == 0x1p53 + 4 && ll2double((1LL << 53) + 3, cudaRoundZero) == 0x1p53 + 2);
    assert(dadd(half, 1e-30) == half && dadd(half, 1e-30, cudaRoundPosInf) > half && dmul(half, 6) == 3);
    assert(mul64hi(-1LL, 1LL * odd) == -1 && mul64hi(~0ULL, 1ULL * odd) == odd - 1ULL);
    assert(int2double(odd) == odd && float2double(half) == 0.5);
}

int main()
{
    votes<<<1, 64>>>();
    roundings<<<1, 1>>>(0.5f, (1 << 24) + 3);
    return cudaDeviceSynchronize() != cudaSuccess;
}
