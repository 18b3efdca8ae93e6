// Each thread touches only its own column of a table, but two blocks wait for each other in different lanes.
// vectorised: look_back
// thread engine: in_arms by_target
#include "../common.cuh"

__global__ void in_arms(volatile int *table, int *out)
{
    int t = threadIdx.x, own = blockIdx.x * 64 + t, other = (1 - blockIdx.x) * 64 + t;
    if ((t + blockIdx.x) % 2) {
        while (!table[other]) {
        }
        out[own] = table[other];
    } else {
        table[own] = own + 1;
    }
}

__global__ void look_back(volatile int *table, int *out)
{
    int t = threadIdx.x, own = blockIdx.x * 64 + t, sum = t + 1;
    table[own] = -sum;
    for (int row = blockIdx.x - 1; row >= 0; row--) {
        int seen;
        while (!(seen = table[row * 64 + t])) {
        }
        sum += abs(seen);
        if (seen > 0)
            break;
    }
    table[own] = out[own] = sum;
}

__global__ void by_target(volatile int *table, int *out)
{
    int t = threadIdx.x, own = blockIdx.x * 64 + t, other = (1 - blockIdx.x) * 64 + t;
    while (table[other] < (int)(t + blockIdx.x) % 2) {
    }
    table[own] = out[own] = own + 1;
}

int main()
{
    int *out = zeros<int>(64 * 40);
    in_arms<<<2, 64>>>(zeros<int>(128), out);
    show("in_arms", out, 128);
    look_back<<<40, 64>>>(zeros<int>(64 * 40), out);
    show("look_back", out, 64 * 40);
    by_target<<<2, 64>>>(zeros<int>(128), out);
    show("by_target", out, 128);
}
