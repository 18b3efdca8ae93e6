// Counts of bits and series that the compiler replaces by a few instructions.
// vectorised: all
#include "../common.cuh"

template <class T> __host__ __device__ unsigned long long counts(T value)
{
    unsigned long long ones = 0, length = 0, series = 0;
    for (T rest = value; rest; rest &= rest - 1)
        ones++;
    for (T rest = value; rest; rest >>= 1)
        length++;
    for (unsigned long long i = 1; i <= value % 1000; i++)
        series += i * i;
    return ones + (length << 8) + (series << 16);
}

__host__ __device__ unsigned ones_by_shifts(unsigned x)
{
    x -= x >> 1 & 0x55555555;
    x = (x & 0x33333333) + (x >> 2 & 0x33333333);
    return ((x + (x >> 4)) & 0x0f0f0f0f) * 0x01010101 >> 24;
}

__host__ __device__ unsigned long long everything(const unsigned char *bytes, int i)
{
    const unsigned char *at = bytes + 3 * i;
    unsigned word = (at[0] | at[1] << 8 | at[2] << 16 | (unsigned)at[3] << 24) >> i % 32;
    return counts(word) * 3 + counts(1ULL * word << i % 33) * 5 + counts((unsigned char)word) + ones_by_shifts(word);
}

static __global__ void count(unsigned long long *out, const unsigned char *bytes)
{
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    out[i] = everything(bytes, i);
}

int main()
{
    const int n = 1000;
    const unsigned char *bytes = noise<unsigned char>(3 * n + 1, 256);
    auto *out = zeros<unsigned long long>(n);
    count<<<n / 100, 100>>>(out, bytes);
    std::vector<unsigned long long> got = download(out, n);
    std::vector<unsigned char> host = download(bytes, 3 * n + 1);
    for (int i = 0; i < n; i++)
        EXPECT(got[i] == everything(host.data(), i));
}
