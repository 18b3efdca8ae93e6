// vectorised: all
// not for: x86_64-w64 i686-w64
// Masked accesses of arrays that begin and end beside pages that fault, which mmap makes. Every length leaves another
// part of a vector on the far side.
#include "../common.cuh"

#include <unistd.h>

struct Triple {
    int a, b, c;
};

template <class T> __global__ void copy_some(T *to, const T *from, int first, int end, int step)
{
    int i = (int)threadIdx.x;
    if (i >= first && i < end && (i - first) % step == 0)
        to[i - first] = from[i - first];
}

// The guard holds in the first lane and the last, and the index wraps between them.
__global__ void guard_across_wrap(int *out, unsigned base, unsigned limit)
{
    if (base + threadIdx.x - 5 > limit)
        out[threadIdx.x] = 1;
}

template <class T> static int count_wrong(char *to, char *from, size_t page)
{
    int wrong = 0;
    for (int count = 1; count < 40; count++) {
        size_t bytes = count * sizeof(T);
        size_t offset = count % 2 ? page - bytes : 0;
        int step = count % 3 + 1;
        memset(to, 0, page);
        copy_some<<<1, 64>>>((T *)(to + offset), (T *)(from + offset), count % 7, count % 7 + count, step);
        wrong += cudaDeviceSynchronize() != cudaSuccess;
        for (size_t at = 0; at < page; at++) {
            bool is_copied = at - offset < bytes && (at - offset) / sizeof(T) % step == 0;
            wrong += to[at] != (is_copied ? from[at] : 0);
        }
    }
    return wrong;
}

int main()
{
    size_t page = sysconf(_SC_PAGESIZE);
    char *to = fenced<char>(page), *from = fenced<char>(page);
    for (size_t at = 0; at < page; at++)
        from[at] = (char)(at % 127 + 1);
    printf("wrong: %d %d %d %d\n", count_wrong<char>(to, from, page), count_wrong<float>(to, from, page),
           count_wrong<double>(to, from, page), count_wrong<Triple>(to, from, page));

    int *out = (int *)memset(to, 0, page);
    guard_across_wrap<<<1, 64>>>(out, unknown(0), unknown(2));
    cudaDeviceSynchronize();
    for (int i = 0; i < 12; i++)
        printf("%d", out[i]);
    printf("\n");
}
