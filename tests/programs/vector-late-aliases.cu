// A kernel sees its own atomic additions through a pointer that only seems to belong to another array.
// vectorised: all
#include "misleading_pointers.cuh"

constexpr int size = 1024;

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

int main() { return check_misleading_pointers<size>(check); }
