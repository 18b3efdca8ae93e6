// Kernels that work on bytes and shorts get longer vectors, also in partly empty gangs and in tiles.
// vectorised: all
#include "../common.cuh"

__host__ __device__ void rotate_letter(char *text, int i)
{
    if (text[i] >= 'a' && text[i] <= 'z')
        text[i] = (char)('a' + (text[i] - 'a' + 13) % 26);
}

__host__ __device__ void lightest(short *out, const short *in, int x, int y, int width)
{
    short left = in[y * width + 2 * x], right = in[y * width + 2 * x + 1];
    out[y * width + x] = left > right ? left : (short)(right ^ left);
}

__global__ void rotate_letters(char *text, int n)
{
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n)
        rotate_letter(text, i);
}

__global__ void halve(short *out, const short *in, int width, int height)
{
    int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
    if (x < width / 2 && y < height)
        lightest(out, in, x, y, width);
}

int main()
{
    constexpr int width = 150, height = 11, n = width * height;
    std::vector<char> letters(n);
    std::vector<short> halves(n);
    char *text = managed<char>(n);
    short *in = managed<short>(n), *out = managed<short>(n);
    for (int i = 0; i < n; i++) {
        letters[i] = text[i] = (char)(scramble(i) % 128);
        in[i] = (short)scramble(n + i);
    }
    rotate_letters<<<20, unknown(100)>>>(text, unknown(n - 7));
    halve<<<dim3(3, 3), dim3(32, 4)>>>(out, in, unknown(width), unknown(height));
    int wrong = cudaDeviceSynchronize() != cudaSuccess;
    for (int i = 0; i < n; i++) {
        if (i < n - 7)
            rotate_letter(letters.data(), i);
        if (i % width < width / 2)
            lightest(halves.data(), in, i % width, i / width, width);
        wrong += text[i] != letters[i] || out[i] != halves[i];
    }
    printf("%d wrong\n", wrong);
    return wrong != 0;
}
