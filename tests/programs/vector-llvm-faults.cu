// vectorised: all
// Kernels for which LLVM goes wrong, unless warpcc steers clear.
#include "../common.cuh"

enum { HEIGHT = 33, BLOCKS = 8, PLANE = 8192 };

__host__ __device__ unsigned place_of(unsigned x, unsigned y, unsigned block, unsigned width)
{
    return (y * width + x) / 32 % 4 * PLANE + (y * BLOCKS + block) * width + x;
}

// Warps end in the middle of narrow rows, so each piece of a row is stored under a slice of the gang's mask.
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

// The last vector has one lane, whose value is truncated.
__global__ void shift(unsigned short *out, const unsigned short *in, int count)
{
    out[threadIdx.x] = (unsigned)in[threadIdx.x] << min(count & 255, 31);
}

// The rows share one load, whose mask is in truth a constant.
__global__ void lower_rows(unsigned *out, const unsigned *in)
{
    int y = blockIdx.y * blockDim.y + threadIdx.y;
    unsigned value = 0;
    if (y >= 5)
        value = in[threadIdx.x + 1] + 1;
    out[y * gridDim.x * blockDim.x + threadIdx.x] = value;
}

// Between a masked load and the choice that uses it, the same lanes store to the same place.
__global__ void exchange(int *slots, int *seen)
{
    int rank = threadIdx.y * blockDim.x + threadIdx.x, old = 0;
    unsigned slot = blockIdx.x * blockDim.x * blockDim.y + rank - 4;
    for (unsigned i = 0; i < slot % 12; i++)
        seen[128 + rank] += slots[64 + i];
    if (rank / 32 % 4 == 0) {
        old = slot < 32 ? slots[slot] : 0;
    } else {
        old = slot < 32 ? slots[slot] : 0;
        if (slot < 32)
            slots[slot] = 416;
    }
    seen[rank] = old;
}

int main()
{
    int *slots = managed<int>(128), *seen = managed<int>(256);
    for (int i = 0; i < 32; i++)
        slots[i] = i + 1;
    exchange<<<1, dim3(17, 6)>>>(slots, seen);
    EXPECT(cudaDeviceSynchronize() == cudaSuccess);
    for (int rank = 4; rank < 36; rank++)
        EXPECT(seen[rank] == rank - 3);

    unsigned short *halves = managed<unsigned short>(128);
    for (int i = 0; i < 64; i++)
        halves[64 + i] = 0xffff;
    shift<<<1, 33>>>(halves, halves + 64, unknown(4));
    EXPECT(cudaDeviceSynchronize() == cudaSuccess && halves[32] == 0xfff0 && halves[33] == 0);

    unsigned *words = managed<unsigned>(64);
    words[49] = words[50] = words[51] = 7;
    lower_rows<<<1, dim3(3, 16)>>>(words, words + 48);
    EXPECT(cudaDeviceSynchronize() == cudaSuccess);
    for (int i = 0; i < 48; i++)
        EXPECT(words[i] == (i < 15 ? 0 : 8));

    check<3>();
    check<5>();
    check<6>();
    check<7>();
    check<11>();
    check<14>();
}
