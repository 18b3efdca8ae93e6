// A sum that starts from a loaded value prints its NaN without a sign, as on a GPU.
#include "../common.cuh"

__global__ void accumulate(const float *in, int count)
{
    float sum = in[0];
    for (int i = 0; i < count; i++)
        sum += in[i] / in[i + 1];
    printf("%f\n", sum);
}

int main()
{
    accumulate<<<1, 1>>>(zeros<float>(4), unknown(3));
    return cudaDeviceSynchronize();
}
