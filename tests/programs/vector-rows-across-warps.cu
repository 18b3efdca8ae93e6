// vectorised: all
// Warps end in the middle of narrow rows, so each piece of a row is stored under a slice of the gang's mask.
#include "../common.cuh"

enum { HEIGHT = 33, BLOCKS = 8, PLANE = 8192 };

__host__ __device__ unsigned place_of(unsigned x, unsigned y, unsigned block, unsigned width)
{
    return (y * width + x) / 32 % 4 * PLANE + (y * BLOCKS + block) * width + x;
}

template <int width> __global__ void mark(unsigned *out)
{
    out[place_of(threadIdx.x, threadIdx.y, blockIdx.x, blockDim.x)] = 1;
}

template <int width> void check()
{
    unsigned *out = zeros<unsigned>(4 * PLANE);
    mark<width><<<BLOCKS, dim3(width, HEIGHT)>>>(out);
    std::vector<unsigned> wanted(4 * PLANE);
    for (int i = 0; i < width * HEIGHT * BLOCKS; i++)
        wanted[place_of(i % width, i / width % HEIGHT, i / width / HEIGHT, width)] = 1;
    EXPECT(download(out, 4 * PLANE) == wanted);
}

int main()
{
    check<3>();
    check<5>();
    check<6>();
    check<7>();
    check<11>();
    check<14>();
}
