// A product of halves fuses with a sum, unless one of them is an _rn form or an atomic.
// vectorised: combine dot
#include <cuda_fp16.h>
#include <stdio.h>

enum { COUNT = 4096, FORMS = 9 };

__global__ void combine(const half *in, half *out)
{
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    const half *a = in + i, *b = a + COUNT, *c = b + COUNT;
    half *to = out + i;
    switch (blockIdx.y) {
    case 0: *to = *a * *b + *c; break;
    case 1: to[COUNT] = *c - *a * *b; break;
    case 2: to[2 * COUNT] = __hsub(__hmul(*a, *c), *b); break;
    case 3: to[3 * COUNT] = __hadd_rn(*b * *c, *a); break;
    case 4: to[4 * COUNT] = __hmul_rn(*a, *a) + *c; break;
    case 5: to[5 * COUNT] = __float2half(__half2float(*b * *b) + __half2float(*c)); break;
    case 6: to[6 * COUNT] = __high2half(half2(*b, *a) * half2(*c, *c) + half2(*a, *b)); break;
    default: to[7 * COUNT] = *a, atomicAdd(to + 7 * COUNT, *c * *c); break;
    }
}

__global__ void dot(const half *in, half *out, int length)
{
    half sum = 0;
    for (int i = 0; i < length; i++)
        sum += in[threadIdx.x + i] * in[COUNT + i];
    out[threadIdx.x] = sum;
}

int main()
{
    half *in, *out;
    cudaMallocManaged(&in, 3 * COUNT * sizeof *in);
    cudaMallocManaged(&out, FORMS * COUNT * sizeof *out);
    cudaMemset(out, 0, FORMS * COUNT * sizeof *out);
    unsigned state = 1;
    for (int i = 0; i < 3 * COUNT; i++) {
        state = state * 1664525 + 1013904223;
        // The first half of each array is near 1, and the rest is any bits.
        in[i] = __ushort_as_half(i % COUNT < COUNT / 2 ? (state >> 16 & 0x87ff) | 0x3800 : state >> 16);
    }
    combine<<<dim3(COUNT / 64, FORMS - 1), 64>>>(in, out);
    dot<<<1, 64>>>(in, out + (FORMS - 1) * COUNT, 100);
    cudaDeviceSynchronize();
    for (int form = 0; form < FORMS; form++) {
        unsigned digest = 0;
        for (int i = 0; i < COUNT; i++)
            digest = digest * 31 + __half_as_ushort(out[form * COUNT + i]);
        printf("%d: %08x\n", form, digest);
    }
}
