// Lanes leave nested loops at different times by break, continue and return, keeping their own live values.
#include "../common.cuh"

__global__ void k(unsigned *out)
{
    unsigned t = blockIdx.x * blockDim.x + threadIdx.x, acc = t;
    int i, j = -1;
    for (i = 0; i < 40; i++) {
        if ((t + i) % 5 == 0)
            continue;
        for (j = 0; j < 12; j++) {
            acc = acc * 33 + j;
            if (acc % 7 == 0)
                break;
            if (acc % 3 == 0)
                continue;
            if (acc % 211 == 1) {
                out[t] = 1000000 + i * 100 + j;
                return;
            }
            acc ^= i;
        }
        if (acc % 13 == 0)
            break;
    }
    // i and j are uniform inside the loops but differ between lanes here.
    out[t] = i * 100 + j;
}

__global__ void collatz(unsigned *out)
{
    unsigned t = blockIdx.x * blockDim.x + threadIdx.x, steps = 0;
    for (unsigned long long n = t + 1; n != 1; steps++)
        n = n & 1 ? 3 * n + 1 : n / 2;
    out[t] = steps;
}

int main()
{
    unsigned *out = zeros<unsigned>(500);
    k<<<5, 100>>>(out);
    show("nested", out, 500);
    collatz<<<10, 50>>>(out);
    show("collatz", out, 500);
}
