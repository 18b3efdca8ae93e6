// Loads whose stride is an argument, and indices that are a thread's part plus a loop's, between pages that fault.
// vectorised: all
// not for: x86_64-w64 i686-w64
// It maps its own pages.
#include "../common.cuh"

constexpr size_t page = 65536;

template <class T, class Index> __host__ __device__ T channels(const T *in, Index thread, Index stride, Index first)
{
    T sum = 0;
    for (Index channel = 0; channel < stride; channel++)
        sum = sum * 3 + in[first + thread * stride + channel];
    return sum;
}

template <class T, class Index> __host__ __device__ T window(const T *in, Index thread, Index width, Index first)
{
    T sum = 0;
    Index x = thread % (width * 7), y = thread / (width * 7);
    for (Index step = 0; step < width; step++)
        if (x + step >= 2)
            sum = sum * 3 + in[first + y * width * 7 + (x + step - 2)];
    return sum;
}

template <class T, class Index> __global__ void read(T *out, const T *in, Index n, Index stride, Index first)
{
    Index thread = blockIdx.x * blockDim.x + threadIdx.x;
    if (thread < n)
        out[thread] = channels(in, thread, stride, first) ^ window(in, thread, stride, first);
}

template <class T, class Index> int check(const unsigned char *bytes)
{
    const T *in = (const T *)bytes;
    const Index n = 203, length = page / sizeof(T);
    T *out = managed<T>(n);
    int wrong = 0;
    for (Index stride = 1; stride < 11; stride++) {
        for (Index first : {(Index)0, (Index)1000, (Index)(length - n * stride)}) {
            read<<<2, 128>>>(out, in, unknown(n), unknown(stride), unknown(first));
            wrong += cudaDeviceSynchronize() != cudaSuccess;
            for (Index i = 0; i < n; i++)
                wrong += out[i] != (T)(channels(in, i, stride, first) ^ window(in, i, stride, first));
        }
    }
    return wrong;
}

int main()
{
    auto *bytes = fenced<unsigned char>(page);
    for (size_t i = 0; i < page; i++)
        bytes[i] = scramble(i);
    int wrong = check<unsigned char, int>(bytes) + check<unsigned short, unsigned>(bytes) +
                check<unsigned, int>(bytes) + check<unsigned, unsigned>(bytes);
    printf("%d wrong\n", wrong);
    return wrong != 0;
}
