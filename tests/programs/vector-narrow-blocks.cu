// Blocks narrower than a vector share a gang with their neighbours, and the last gang of a row is partly empty.
// vectorised: all
#include "../common.cuh"

template <int Width> __global__ void number(unsigned *out, unsigned *calls)
{
    unsigned x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
    out[y * gridDim.x * blockDim.x + x] = blockIdx.x * 10000 + threadIdx.x * 100 + y;
    atomicAdd(calls, 1);
}

template <int Width, int Height> static bool check(unsigned blocks)
{
    const unsigned width = blocks * Width, count = width * 2 * Height, guard = 64;
    unsigned *out = managed<unsigned>(count + guard + 1), *calls = out + count + guard;
    number<Width><<<dim3(blocks, 2), dim3(Width, Height)>>>(out, calls);
    bool right = cudaDeviceSynchronize() == cudaSuccess && *calls == count;
    for (unsigned i = 0; i < count + guard; i++)
        right &= out[i] == (i < count ? i % width / Width * 10000 + i % Width * 100 + i / width : 0);
    return right;
}

int main()
{
    bool right = true;
    for (unsigned blocks : {1, 3, 16, 17, 301})
        right &= check<1, 1>(blocks) && check<2, 5>(blocks) && check<4, 4>(blocks) && check<8, 8>(blocks);
    return !right;
}
