// flags: -O2
// Every form of __managed__ variable has one copy, also in optimised host code.
#include <cassert>

__managed__ int total = 5;
__device__ __managed__ int *pointer = &total;
static __managed__ int table[3];

namespace inner
{
__managed__ struct {
    double scale = 2;
} settings;
} // namespace inner

__managed__ int host_only = 7;

__global__ void update() { table[2] = (int)inner::settings.scale * (*pointer + table[1]); }

int main()
{
    total++;
    table[1] = 4;
    update<<<1, 1>>>();
    cudaDeviceSynchronize();
    assert(table[2] == 20 && pointer == &total && host_only == 7);
    int nine = 9;
    assert(cudaMemcpyToSymbol(total, &nine, sizeof nine) == cudaSuccess && total == 9);
}
