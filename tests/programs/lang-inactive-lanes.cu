// Lanes that a branch leaves out touch no memory and divide nothing, even where the operation is the same for all.
// vectorised: all
#include "../common.cuh"

__global__ void guarded(const int *maybe, const int *const *pointers, int *out, int divisor, unsigned chosen)
{
    unsigned t = threadIdx.x;
    int v = 1;
    if (t == chosen)
        v += *maybe + 1000 / divisor;
    for (unsigned k = chosen; k < t; k++)
        v += maybe[k - chosen];
    if (pointers[t])
        v += *pointers[t];
    if (t == chosen)
        out[64] = v;
    out[t] = v;
}

// Neighbouring bytes belong to different blocks, so writing back an unchanged one would lose another's update.
__global__ void interleaved(unsigned char *bytes, unsigned n)
{
    for (unsigned round = 0; round < 50; round++) {
        for (unsigned i = threadIdx.x; i < n; i += blockDim.x)
            if (i % gridDim.x == blockIdx.x)
                bytes[i] += blockIdx.x + 1;
        __syncthreads();
    }
}

int main()
{
    int *in = noise<int>(64, 100), *out = zeros<int>(65);
    const int *some[64] = {}, **pointers = zeros<const int *>(64);
    for (int i = 2; i < 64; i += 5)
        some[i] = in + i;
    cudaMemcpy((void *)pointers, (void *)some, sizeof some, cudaMemcpyHostToDevice);
    guarded<<<1, 64>>>(nullptr, pointers, out, 0, 64);
    show("nobody chosen", out, 65);
    guarded<<<1, 64>>>(in, pointers, out, 7, 41);
    show("one chosen", out, 65);
    unsigned char *bytes = zeros<unsigned char>(20000);
    interleaved<<<4, 128>>>(bytes, 20000);
    show("interleaved", bytes, 20000);
}
