// Structs of many lengths are sorted into lanes by permutes, and stores that fall into runs are made run by run.
// vectorised: all
#include "../common.cuh"

constexpr int count = 200; // the last gang is partly empty

// Reverses each thread's fields, but for one in the middle and the last, which it must leave alone.
template <class T, int length> __host__ __device__ void reverse(const T *__restrict__ in, T *__restrict__ out, int i)
{
    T fields[length];
    for (int f = 0; f < length - length % 2; f++)
        fields[f] = in[i * length + f];
    for (int f = 0; f < length - length % 2; f++)
        if (f != 2)
            out[i * length + f] = fields[length - length % 2 - 1 - f] + f;
}

template <class T, int length> __global__ void reverse_all(const T *in, T *out, int n)
{
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n)
        reverse<T, length>(in, out, i);
}

template <class T, int length> int check_structs()
{
    const int size = 256 * length;
    T *d_in = noise<T>(size, 100), *d_out = zeros<T>(size);
    std::vector<T> in = download(d_in, size), expected(size);
    for (int i = 0; i < count; i++)
        reverse<T, length>(in.data(), expected.data(), i);
    reverse_all<T, length><<<8, 32>>>(d_in, d_out, unknown(count));
    return download(d_out, expected.size()) != expected;
}

__global__ void spread(const int *gaps, int *out, int n)
{
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n && i % 7 != 3)
        out[i + gaps[i]] = i + 1;
}

__global__ void spread_by_table(const unsigned char *buckets, const unsigned *starts, int *out)
{
    unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
    out[i + starts[buckets[i]]] = i + 1;
}

int check_table(int run_length)
{
    auto *buckets = managed<unsigned char>(256);
    auto *starts = managed<unsigned>(256);
    std::vector<int> expected(1024);
    for (int i = 0; i < 256; i++) {
        buckets[i] = 255 - i / run_length;
        starts[255 - i] = 2 * i;
        expected[i + 2 * (i / run_length)] = i + 1;
    }
    int *d_out = zeros<int>(expected.size());
    spread_by_table<<<4, 64>>>(buckets, starts, d_out);
    return download(d_out, expected.size()) != expected;
}

int check_runs(int run_length)
{
    std::vector<int> gaps(count), expected(4 * count);
    for (int i = 0; i < count; i++) {
        gaps[i] = i / run_length * 3;
        expected[i + gaps[i]] = i % 7 != 3 ? i + 1 : 0;
    }
    int *d_gaps = zeros<int>(count), *d_out = zeros<int>(expected.size());
    cudaMemcpy(d_gaps, gaps.data(), count * sizeof(int), cudaMemcpyHostToDevice);
    spread<<<8, 32>>>(d_gaps, d_out, unknown(count));
    return download(d_out, expected.size()) != expected;
}

int main()
{
    int wrong = check_structs<int, 5>() + check_structs<float, 12>() + check_structs<double, 7>() +
                check_structs<char, 16>() + check_structs<short, 6>() + check_structs<int, 19>();
    for (int run_length : {1, 5, 11, 17, 70, count})
        wrong += check_runs(run_length) + check_table(run_length);
    printf("%d wrong\n", wrong);
    return wrong;
}
