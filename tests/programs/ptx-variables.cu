// Inline PTX may name the file's variables, and declare local and shared ones of its own.
#include <stdio.h>

__device__ int counter = 7;
__constant__ int table[2] = {3, 4};

__global__ void fetch(int *results)
{
    int named, constant, local, shared;
    asm volatile("ld.global.s32 %0, [counter];" : "=r"(named));
    asm volatile("ld.const.s32 %0, [table+4];" : "=r"(constant));
    asm volatile("{ .local .align 4 .b8 room[16]; st.local.u32 [room+4], %1; ld.local.u32 %0, [room+4]; }"
                 : "=r"(local)
                 : "r"(threadIdx.x));
    asm volatile("{ .shared .align 4 .b32 slots[32]; .reg .u32 base, at; mov.u32 base, slots;"
                 "mad.lo.u32 at, %1, 4, base; st.shared.u32 [at], %1; bar.sync 0;"
                 "mad.lo.u32 at, %2, 4, base; ld.shared.u32 %0, [at]; }"
                 : "=r"(shared)
                 : "r"(threadIdx.x), "r"(31 - threadIdx.x)
                 : "memory");
    results[threadIdx.x] = named + 10 * constant + 100 * local + 10000 * shared;
}

int main()
{
    int *results;
    cudaMallocManaged(&results, 32 * sizeof *results);
    fetch<<<1, 32>>>(results);
    int wrong = cudaDeviceSynchronize() != cudaSuccess;
    for (int i = 0; i < 32; i++)
        wrong += results[i] != 47 + 100 * i + 10000 * (31 - i);
    printf("%d wrong\n", wrong);
    return wrong != 0;
}
