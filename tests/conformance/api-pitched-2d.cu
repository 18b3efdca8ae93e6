// cudaMallocPitch with 2D memset and sub-rectangle copies; the pitch itself is not printed.
#include "../common.cuh"

__global__ void k(char *base, size_t pitch)
{
    ((short *)(base + threadIdx.y * pitch))[threadIdx.x] += 100 * threadIdx.y;
}

int main()
{
    const int w = 13, h = 5;
    short in[h][w], out[h][w] = {};
    for (int i = 0; i < w * h; i++)
        in[i / w][i % w] = i;
    char *d;
    size_t pitch;
    cudaMallocPitch(&d, &pitch, w * 2, h);
    cudaMemset2D(d, pitch, 0x101, w * 2, h);
    cudaMemcpy2D(d + pitch + 4, pitch, &in[2][1], w * 2, 14, 3, cudaMemcpyHostToDevice);
    k<<<1, dim3(w, h)>>>(d, pitch);
    cudaMemcpy2D(out, w * 2, d, pitch, w * 2, h, cudaMemcpyDefault);
    for (auto &row : out) {
        for (short v : row)
            printf("%4d", v);
        puts("");
    }
    TRY(cudaMemcpy2D(out, 4, d, pitch, w * 2, h, cudaMemcpyDeviceToHost));
}
