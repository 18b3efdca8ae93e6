// What a thread stored before it exited is there for those who pass the next barrier, and it stores nothing later.
#include "../common.cuh"

__global__ void fold(const int *in, int *out)
{
    __shared__ int cells[256];
    unsigned t = threadIdx.x;
    int sum = in[blockIdx.x * 256 + t];
    for (unsigned alive = 128; alive > 0; alive /= 2) {
        if (t >= alive) {
            cells[t] = sum;
            return;
        }
        __syncthreads();
        sum += cells[t + alive];
        out[blockIdx.x * 256 + t] = sum;
    }
}

__global__ void early_threads_leave(int *out)
{
    __shared__ int cells[100];
    unsigned t = threadIdx.x;
    cells[t] = (int)(t * t);
    if (t < 40 || t % 7 == 0)
        return;
    int count = __syncthreads_count(1);
    out[t] = cells[t - 40] + 10000 * count;
}

int main()
{
    int *out = zeros<int>(768);
    fold<<<3, 256>>>(noise<int>(768, 100), out);
    show("fold", out, 768);
    early_threads_leave<<<1, 100>>>(out);
    show("early threads leave", out, 100);
}
