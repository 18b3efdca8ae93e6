// A full mask is legal when the missing lanes do not exist or have exited.
#include "../common.cuh"

__global__ void k(unsigned *out, int keep)
{
    int t = threadIdx.x;
    if (t >= keep)
        return;
    unsigned present = __ballot_sync(~0u, 1), all = __all_sync(~0u, t < keep), sum = __reduce_add_sync(present, t),
             top = __shfl_sync(present, t, 31 - __clz(present));
    __syncwarp();
    if (t % 32 == 0) {
        unsigned *p = out + t / 32 * 4;
        p[0] = present;
        p[1] = !!all;
        p[2] = sum;
        p[3] = top;
    }
}

int main()
{
    for (int n : {1, 7, 33, 48, 63}) {
        unsigned *out = zeros<unsigned>(16);
        k<<<1, n>>>(out, 64);
        k<<<1, 64>>>(out + 8, n);
        printf("%d", n);
        show(" launched", out, 8);
        printf("%d", n);
        show(" surviving", out + 8, 8);
    }
}
