// Device output is out by the end of the next sync or blocking copy.
#include "../common.cuh"

__global__ void say(int n) { printf("device %d\n", n); }

int main()
{
    int *p = zeros<int>(1), value = 0;
    say<<<1, 1>>>(1);
    TRY(cudaDeviceSynchronize());
    say<<<1, 1>>>(2);
    TRY(cudaMemcpy(&value, p, sizeof value, cudaMemcpyDeviceToHost));
    say<<<1, 1>>>(3);
    say<<<1, 1>>>(4);
    TRY(cudaStreamSynchronize(nullptr));
}
