// All four shuffles at every width, with out-of-range source lanes and deltas.
#include "../common.cuh"

__global__ void k(int *out, int width)
{
    const unsigned all = 0xffffffff;
    int t = threadIdx.x, v = t + 100;
    out[t] = __shfl_sync(all, v, t * 5 - 7, width);
    out[64 + t] = __shfl_up_sync(all, v, 3, width);
    out[128 + t] = __shfl_down_sync(all, v, 1 + t % 6, width);
    out[192 + t] = __shfl_xor_sync(all, v, 9, width);
}

int main()
{
    int *out = zeros<int>(256);
    const char *names[] = {"idx", "up", "down", "xor"};
    for (int width = 2; width <= 32; width *= 2) {
        k<<<1, 64>>>(out, width);
        for (int i = 0; i < 4; i++) {
            printf("width %d ", width);
            show(names[i], out + 64 * i, 64);
        }
    }
}
