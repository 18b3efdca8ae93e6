// Stores whose lanes lie a large power of two apart, which are paced, and their odd-sized neighbours, which are not.
// vectorised: all
#include "../common.cuh"

template <class T> __global__ void by_flat_index(T *out, int width, int height)
{
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < width * height && i % 97)
        out[i % width * height + i / width] = (T)i;
}

template <class T> __global__ void by_tiles(T *out, int width, int height)
{
    int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
    if (x < width && y < height && (y * width + x) % 97)
        out[x * height + y] = (T)(y * width + x);
}

template <class T> __global__ void by_rows(T *out, int width, int height)
{
    int x = blockIdx.x * blockDim.x + threadIdx.x;
    for (int y = 0; y < height && x < width; y++)
        out[x * height + y] = (y * width + x) % 97 ? (T)(y * width + x) : 0;
}

template <class T> void check(int width, int height)
{
    int n = width * height;
    T *outs[] = {zeros<T>(n), zeros<T>(n), zeros<T>(n)};
    by_flat_index<<<(n + 255) / 256, 256>>>(outs[0], width, height);
    by_tiles<<<dim3((width + 15) / 16, (height + 15) / 16), dim3(16, 16)>>>(outs[1], width, height);
    by_rows<<<(width + 63) / 64, 64>>>(outs[2], width, height);
    for (const T *out : outs) {
        std::vector<T> got = download(out, n);
        for (int i = 0; i < n; i++)
            EXPECT(got[i % width * height + i / width] == (i % 97 ? (T)i : 0));
    }
}

int main()
{
    for (int height : {128, 1023, 4096}) {
        check<unsigned char>(unknown(70), unknown(height));
        check<float>(unknown(70), unknown(height));
        check<double>(unknown(70), unknown(height));
    }
}
