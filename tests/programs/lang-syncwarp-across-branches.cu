// __syncwarp in one branch meets __syncwarp in another, and orders the shared memory accesses on both sides.
#include "../common.cuh"

__global__ void exchange(int *out)
{
    __shared__ int box[64], reply[64];
    int t = threadIdx.x;
    box[t] = reply[t] = -1;
    __syncwarp();
    if (t & 1) {
        box[t] = t * 7;
        __syncwarp();
        reply[t] = box[t ^ 1] + 1000;
        __syncwarp();
        out[t] = reply[t ^ 1];
    } else {
        int sum = 0;
        for (int i = 0; i < t; i++)
            sum += i ^ t;
        box[t] = sum;
        __syncwarp();
        reply[t] = box[t ^ 1] * 2;
        __syncwarp();
        out[64 + t] = reply[t ^ 1];
    }
}

int main()
{
    int *out = zeros<int>(128);
    exchange<<<1, 64>>>(out);
    show("exchange", out, 128);
}
