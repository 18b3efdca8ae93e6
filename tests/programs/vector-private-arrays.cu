// Short local arrays that lanes index in their own ways, and stores that every arm of a branch ends with.
// vectorised: all
#include "../common.cuh"

template <class T, int length> __host__ __device__ int stack_machine(unsigned seed)
{
    T stack[length] = {};
    unsigned top = 0;
    for (int step = 0; step < 40; step++) {
        seed = scramble(seed);
        if (seed % 3 == 0)
            stack[top = (top + 1) % length] = (T)(seed % 50);
        else if (seed % 3 == 1)
            stack[(top + length - 1) % length] += stack[top] / 2;
        else
            top = seed % length;
    }
    return (int)stack[top] + 3 * (int)stack[seed % length];
}

__host__ __device__ int fourth_least(unsigned seed, int count)
{
    int least[6];
    for (int i = 0; i < 6; i++)
        least[i] = 1000;
    for (int i = 0; i < count; i++) {
        int value = (int)(scramble(seed + i) % 1000), place = 5;
        if (value >= least[5])
            continue;
        for (; place > 0 && least[place - 1] > value; place--)
            least[place] = least[place - 1];
        least[place] = value;
    }
    return least[3];
}

__host__ __device__ void merge(const int *in, int *out, int start, int half)
{
    int i = start, j = start + half;
    for (int o = start; o < start + 2 * half; o++) {
        if (i < start + half && (j >= start + 2 * half || in[i] <= in[j]))
            out[o] = in[i++];
        else
            out[o] = in[j++];
    }
}

constexpr int threads = 100, width = 12;

__host__ __device__ void work(int t, const int *in, int *out, int count)
{
    out[t] = stack_machine<int, 5>(t) + stack_machine<double, 4>(t + 1) + stack_machine<unsigned char, 8>(t + 2);
    out[threads + t] = fourth_least(77 * t, count);
    merge(in, out + 2 * threads, t * width, width / 2 * count / 30);
}

__global__ void run(const int *in, int *out, int count) { work(threadIdx.x, in, out, count); }

int main()
{
    std::vector<int> expected(threads * (2 + width));
    int *in = managed<int>(threads * width), *out = managed<int>(expected.size());
    for (int i = 0; i < threads * width; i++)
        in[i] = (int)(scramble(i) % 9) + (i % (width / 2) ? in[i - 1] : 0);
    run<<<1, threads>>>(in, out, unknown(30));
    int wrong = cudaDeviceSynchronize() != cudaSuccess;
    for (int t = 0; t < threads; t++)
        work(t, in, expected.data(), 30);
    for (size_t i = 0; i < expected.size(); i++)
        wrong += out[i] != expected[i];
    printf("%d wrong\n", wrong);
    return wrong != 0;
}
