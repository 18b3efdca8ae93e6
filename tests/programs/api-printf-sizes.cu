// Length modifiers that a GPU garbles print what C says they should.
#include <cstdio>

__global__ void formats()
{
    printf("[%zu] [%hhd] [%td] [%lf] [%5c] [%F]\n", sizeof(int), 300, (ptrdiff_t)-1, 0.5, 'x', 1.5);
}

int main()
{
    formats<<<1, 1>>>();
    return cudaDeviceSynchronize();
}
