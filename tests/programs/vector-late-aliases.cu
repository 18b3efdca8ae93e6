// A kernel sees its own atomic additions through a pointer that only seems to belong to another array.
// vectorised: all
#include "../common.cuh"

constexpr int size = 1024;

__device__ int one[size], other[size];

__global__ void add_then_read(int *sums, int shift, const int *view, int *seen)
{
    int i = (int)(blockIdx.x * blockDim.x + threadIdx.x);
    atomicAdd(&sums[i - shift], 5);
    seen[i] = view[i];
}

// The additions go through a pointer that lies `shift` elements into the array.
int check(int *array, int shift)
{
    int *seen = zeros<int>(size);
    add_then_read<<<size / 256, 256>>>(array + shift, shift, array, seen);
    return download(seen, size) != std::vector<int>(size, 5);
}

int main()
{
    int *variables[2];
    cudaGetSymbolAddress((void **)&variables[0], one);
    cudaGetSymbolAddress((void **)&variables[1], other);
    int wrong = check(variables[0], size) + check(variables[1], size);

    alignas(4096) static int registered[size];
    for (int half = 0; half < size; half += size / 2)
        cudaHostRegister(registered + half, size / 2 * sizeof(int), cudaHostRegisterMapped);
    wrong += check(registered, size / 2);
    zeros<int>(size);
    wrong += check(zeros<int>(size), -size / 2);
    printf("%d wrong\n", wrong);
    return wrong;
}
