// Indices that wrap in inactive lanes, or between neighbouring active ones, are not taken for contiguous.
// vectorised: all
#include "../common.cuh"

__global__ void guarded(const int *in, int *out, unsigned shift, unsigned n)
{
    unsigned i = blockIdx.x * blockDim.x + threadIdx.x, j = i - shift;
    if (j < n)
        out[j] = in[j] + (i > shift ? in[j - 1] : 0);
}

__global__ void downwards(const int *in, int *out, unsigned n)
{
    for (unsigned j = n - 1 - threadIdx.x; j < n; j -= blockDim.x)
        out[j] = in[n - 1 - j];
}

__global__ void narrow(const int *in, int *out, unsigned start)
{
    unsigned t = threadIdx.x;
    out[t] = in[(unsigned char)(t + start)] + 1000 * (in + 128)[(signed char)(t + start)] + in[(t + start) & 63];
}

__global__ void widened(long long *out, unsigned start)
{
    unsigned x = start + threadIdx.x;
    out[threadIdx.x] = (long long)x + 3LL * (int)x + x / 16 + x % 16 + (x < start) + ((int)x < 0);
}

int main()
{
    int *in = noise<int>(256, 1000), *out = zeros<int>(256);
    for (unsigned shift : {1, 5, 37}) {
        cudaMemset(out, 0, 256 * sizeof(int));
        guarded<<<4, 64>>>(in, out, shift, unknown(201));
        show("guarded", out, 256);
    }
    downwards<<<1, 64>>>(in, out, unknown(171));
    show("downwards", out, 256);
    narrow<<<1, 256>>>(in, out, unknown(123));
    show("narrow", out, 256);
    long long *wide = zeros<long long>(64);
    for (unsigned start : {0xfffffff5u, 0x7ffffff5u, 3u}) {
        widened<<<1, 64>>>(wide, start);
        show("widened", wide, 64);
    }
}
