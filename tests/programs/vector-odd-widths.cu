// Short copies and bit-fields access integers of three, five and six bytes. Each touches just its own bytes.
// vectorised: all
// not for: x86_64-w64 i686-w64
// Microsoft's layout of bit-fields has no such integers.
#include "../common.cuh"

#include <cstring>

using Word = unsigned long long;

struct Fields {
    Word low : 20, high : 20;
    unsigned char rest[3];
};

template <int size, class T> __host__ __device__ void get(const unsigned char *in, Word *out, unsigned i)
{
    T value = 0;
    memcpy(&value, in + i * sizeof(T), size);
    out[i] = value;
}

template <int size, class T> __host__ __device__ void put(const unsigned char *in, Word *out, unsigned i)
{
    T value = (T)(in[i] * 0x0102030405060708ULL);
    memcpy((T *)out + i, &value, size);
}

// NOLINTNEXTLINE(readability-non-const-parameter): it is written through the cast
__host__ __device__ void add_to_field(const unsigned char *in, Word *out, unsigned i)
{
    ((Fields *)out)[i].high += in[i];
}

__host__ __device__ void get_local(const unsigned char *in, Word *out, unsigned i)
{
    unsigned words[8];
    for (unsigned j = 0; j < 8; j++)
        words[j] = scramble(i + j);
    unsigned value = 0;
    memcpy(&value, &words[in[0] % 8], 3);
    out[i] = value;
}

__host__ __device__ void count_squares(const unsigned char *in, Word *out, unsigned i)
{
    unsigned _BitInt(6) bin = in[i];
    bin *= bin;
#ifdef __CUDA_ARCH__
    atomicAdd(out + bin, 1);
#else
    out[bin]++;
#endif
}

template <void step(const unsigned char *, Word *, unsigned)> __global__ void each(const unsigned char *in, Word *out)
{
    step(in, out, threadIdx.x);
}

template <void step(const unsigned char *, Word *, unsigned)> bool is_as_on_host(const char *name)
{
    constexpr unsigned count = 100;
    unsigned char *in = managed<unsigned char>(count * sizeof(Word));
    Word *out = managed<Word>(count), expected[count];
    for (unsigned i = 0; i < count * sizeof(Word); i++)
        in[i] = scramble(i);
    for (unsigned i = 0; i < count; i++)
        out[i] = expected[i] = ~0ULL / (i + 3);
    for (unsigned i = 0; i < count; i++)
        step(in, expected, i);
    each<step><<<1, count>>>(in, out);
    bool is_same = cudaDeviceSynchronize() == cudaSuccess && memcmp(out, expected, sizeof expected) == 0;
    printf("%s: %s\n", name, is_same ? "right" : "wrong");
    return is_same;
}

int main()
{
    int right = is_as_on_host<get<3, unsigned>>("get 3") + is_as_on_host<get<6, Word>>("get 6") +
                is_as_on_host<put<3, unsigned>>("put 3") + is_as_on_host<put<7, Word>>("put 7") +
                is_as_on_host<add_to_field>("field") + is_as_on_host<get_local>("local") +
                is_as_on_host<count_squares>("index");
    return right != 7;
}
