// Prints a hash of the order in which threads drew their tickets.
#include <cstdio>

__device__ unsigned history;

__global__ void draw()
{
    unsigned seen = history, expected;
    do {
        expected = seen;
        seen = atomicCAS(&history, expected, expected * 31 + blockIdx.x * blockDim.x + threadIdx.x);
    } while (seen != expected);
}

int main()
{
    draw<<<400, 40>>>();
    unsigned hash = 0, in_order = 0;
    cudaMemcpyFromSymbol(&hash, history, sizeof hash);
    for (unsigned thread = 0; thread < 400 * 40; thread++)
        in_order = in_order * 31 + thread;
    puts(hash == in_order ? "in the order of their indices" : "in some other order");
}
