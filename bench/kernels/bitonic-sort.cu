// Each block sorts its keys in shared memory: many barriers, and partners found by exclusive or.
#include "../benchmark.cuh"

constexpr int BLOCK = 512;

__global__ void sort(int *out, const int *in)
{
    __shared__ int keys[BLOCK];
    unsigned t = threadIdx.x;
    keys[t] = in[blockIdx.x * BLOCK + t];
    __syncthreads();
    for (int run = 2; run <= BLOCK; run *= 2) {
        for (int distance = run / 2; distance > 0; distance /= 2) {
            int partner = t ^ distance;
            if (partner > t) {
                int mine = keys[t], theirs = keys[partner];
                if ((mine > theirs) == ((t & run) == 0)) {
                    keys[t] = theirs;
                    keys[partner] = mine;
                }
            }
            __syncthreads();
        }
    }
    out[blockIdx.x * BLOCK + t] = keys[t];
}

static int compare(const void *a, const void *b) { return *(const int *)a - *(const int *)b; }

void benchmark()
{
    const int n = 1 << 18;
    auto in = input<int>(n, 0, 1e9), out = output<int>(n);
    while (timing())
        LAUNCH(sort, n / BLOCK, BLOCK, 0, out, in);
    for (int start = 0; start < n; start += BLOCK)
        qsort(&in[start], BLOCK, sizeof(int), compare);
    expect(out, [&](int i) { return in[i]; });
}
