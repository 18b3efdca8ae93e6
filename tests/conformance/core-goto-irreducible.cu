// A loop with three entry points, entered at different points by lanes of one warp.
#include "../common.cuh"

__global__ void k(unsigned *out)
{
    unsigned t = threadIdx.x, x = t * 2654435761u;
    int fuel = 5 + t % 17;
    if (t % 3 == 1)
        goto b;
    if (t % 3 == 2)
        goto c;
a:
    x = x * 5 + 1;
    if (--fuel <= 0)
        goto done;
    if (x & 64)
        goto c;
b:
    x ^= x >> 7;
    if (--fuel <= 0)
        goto done;
    if (x & 8)
        goto a;
c:
    x += 0x9e3779b9u;
    if (--fuel <= 0)
        goto done;
    if (x & 256)
        goto b;
    goto a;
done:
    out[t] = x;
    __syncthreads();
    out[70 + t] = out[69 - t] % 1000;
}

int main()
{
    unsigned *out = zeros<unsigned>(140);
    k<<<1, 70>>>(out);
    show("goto", out, 140);
}
