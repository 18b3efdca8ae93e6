// Clamped, wrapped and mirrored neighbours are contiguous everywhere but at the edges.
// vectorised: all
#include "../common.cuh"

__global__ void edges(const int *in, int *out, int width, int height)
{
    int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
    if (x >= width || y >= height)
        return;
    int sum = 0;
    for (int dy = -1; dy <= 1; dy++)
        for (int dx = -2; dx <= 2; dx++)
            sum += (dx + 3) * in[min(max(y + dy, 0), height - 1) * width + min(max(x + dx, 0), width - 1)];
    sum += 7 * in[y * width + (x + 1) % width] + 11 * in[y * width + abs(x - 2)];
    out[y * width + x] = sum + 13 * in[y * width + (x == 0 ? width - 1 : x - 1)];
}

static void image(int width, int height)
{
    int n = width * height, *in = noise<int>(n, 256), *out = zeros<int>(3 * n);
    edges<<<dim3((width + 15) / 16, (height + 15) / 16), dim3(16, 16)>>>(in, out, width, height);
    edges<<<dim3((width + 63) / 64, (height + 1) / 2), dim3(64, 2)>>>(in, out + n, width, height);
    edges<<<dim3((width + 6) / 7, (height + 4) / 5), dim3(7, 5)>>>(in, out + 2 * n, width, height);
    show("edges", out, 3 * n);
}

int main()
{
    image(64, 32);
    image(53, 19);
    image(3, 1);
}
