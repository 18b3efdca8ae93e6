// A generic pointer knows its space, and reaches it, when each lane picks another one.
#include "../common.cuh"

__device__ int variable[64];
__constant__ int table[4] = {11, 22, 33, 44};

__device__ __noinline__ int space_of(const void *p)
{
    return __isGlobal(p) + 2 * __isShared(p) + 4 * __isConstant(p) + 8 * __isLocal(p);
}

__global__ void pick(int *global, int *spaces, int *values, int rotation)
{
    __shared__ int fixed[64];
    extern __shared__ int dynamic[];
    int t = threadIdx.x, local[3] = {t, -t, 2 * t};
    fixed[t] = 100 + t;
    dynamic[t] = 200 + t;
    global[t] = 300 + t;
    variable[t] = 400 + t;
    int *writable[] = {&global[t], &fixed[t], &dynamic[t], &local[t % 3], &variable[t]};
    int choice = (t + rotation) % 6;
    if (choice < 5)
        *writable[choice] += 1000;
    const int *p = choice < 5 ? writable[choice] : &table[t % 4];
    spaces[t] = space_of(p);
    values[t] = *p + 3 * (fixed[t] + dynamic[t] + global[t] + variable[t] + local[0] + local[1] + local[2]);
}

int main()
{
    int *global = zeros<int>(64), *spaces = zeros<int>(64), *values = zeros<int>(64);
    for (int rotation : {0, 3}) {
        pick<<<1, 64, 64 * sizeof(int)>>>(global, spaces, values, rotation);
        show("spaces", spaces, 64);
        show("values", values, 64);
    }
}
