// The lanes that a ballot named may part again, and then meet at warp operations in different arms.
// vectorised: one_after_another
#include "../common.cuh"

__global__ void shuffled(const int *in, int *out)
{
    unsigned t = threadIdx.x, mask = __ballot_sync(~0U, t % 32 < 20);
    if (t % 32 >= 20)
        return;
    if (t % 2)
        out[t] = __shfl_xor_sync(mask, (int)t, 1);
    else
        out[64 + t] = __shfl_xor_sync(mask, (int)t + 100, 1) + in[t];
}

__global__ void handed_over(int *out)
{
    __shared__ unsigned slots[64];
    unsigned t = threadIdx.x;
    slots[t] = 0;
    unsigned mask = __ballot_sync(~0U, t % 32 < 20);
    if (t % 32 >= 20)
        return;
    if (t % 2) {
        __syncwarp(mask);
        out[t] = slots[t - 1];
    } else {
        slots[t] = t + 1;
        __syncwarp(mask);
    }
}

__global__ void one_after_another(const int *in, int *out)
{
    unsigned t = threadIdx.x, mask = __ballot_sync(~0U, in[t] % 2);
    if (in[t] % 2)
        out[t] = __shfl_sync(mask, (int)t, __ffs(mask) - 1);
    out[64 + t] = __popc(mask);
    if (mask >> t % 32 & 1)
        out[t] += __shfl_sync(mask, (int)t, 31 - __clz(mask));
}

int main()
{
    int *in = noise<int>(64, 100), *out[] = {zeros<int>(128), zeros<int>(128), zeros<int>(128)};
    shuffled<<<1, 64>>>(in, out[0]);
    show("shuffled", out[0], 128);
    handed_over<<<1, 64>>>(out[1]);
    show("handed over", out[1], 128);
    one_after_another<<<1, 64>>>(in, out[2]);
    show("one after another", out[2], 128);
}
