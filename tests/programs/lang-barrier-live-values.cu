// Values of every kind, uniform or not, survive barriers in nested loops whose exits depend on shared memory.
// vectorised: all
#include "../common.cuh"

__global__ void carry(const int *in, long long *out, int rounds)
{
    __shared__ int cells[160], stop;
    unsigned t = threadIdx.x;
    bool flag = in[t] & 1;
    unsigned char byte = in[t];
    double real = in[t];
    const int *cursor = in + t % 5;
    int history[4] = {}, outer = 0;
    cells[t] = in[t];
    __syncthreads();
    int first_seen = cells[0];
    for (; outer < rounds; outer++) {
        for (int inner = 0; inner <= outer; inner++) {
            int next = cells[(t + 33) % blockDim.x];
            __syncthreads();
            cells[t] = (next + *cursor++ + (flag ? byte : 1)) % 1000;
            if (t == blockDim.x - 1)
                stop = next % 5 == 0;
            __syncthreads();
            if (stop)
                break;
            flag = !flag;
            byte += next;
            real += next;
            history[next & 3] += inner + 1;
        }
    }
    out[t] = (long long)real + byte + flag + first_seen + outer + history[t & 3] + (cursor - in);
}

int main()
{
    int *in = noise<int>(160, 1000);
    long long *out = zeros<long long>(160);
    for (unsigned threads : {160, 64, 37, 1}) {
        carry<<<1, threads>>>(in, out, unknown(8));
        show("carried", out, threads);
    }
}
