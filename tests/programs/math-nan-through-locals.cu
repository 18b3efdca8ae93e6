// A computed NaN has the GPU's bits after a stay in a local array, and a copied one keeps its own.
#include "../common.cuh"

__global__ void pass_through(float *out, const float *in, int count)
{
    float sums[8] = {0}, copies[8] = {0};
    for (int i = 0; i < count; i++) {
        sums[i % 8] += in[i % 2];
        copies[i % 8] = in[2];
    }
    out[0] = sums[count % 8] + sums[(count + 1) % 8];
    sums[count % 3] += in[1];
    out[1] = sums[count % 8];
    out[2] = copies[count % 8];
}

int main()
{
    const unsigned given[] = {0x7f800000, 0xff800000, 0xffc01234};
    unsigned got[3];
    float *in = zeros<float>(3), *out = zeros<float>(3);
    cudaMemcpy(in, given, sizeof given, cudaMemcpyHostToDevice);
    pass_through<<<1, 1>>>(out, in, unknown(24));
    return cudaMemcpy(got, out, sizeof got, cudaMemcpyDeviceToHost) || got[0] != 0x7fffffff || got[1] != 0x7fffffff ||
           got[2] != given[2];
}
