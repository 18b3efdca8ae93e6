// What generated kernels call, and the host code that runs them. It prints a line for each kernel: its seed and a hash
// of all that it could have written. NVIDIA's nvcc builds it too.
#ifndef WARPCC_TESTS_HARNESS_CUH
#define WARPCC_TESTS_HARNESS_CUH

#include "../common.cuh"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

using i8 = signed char;
using u8 = unsigned char;
using i16 = short;
using u16 = unsigned short;
using i64 = long long;
using u64 = unsigned long long;

// Neither has padding, whose bytes a copy need not keep.
struct Mixed {
    u8 a;
    i8 b;
    i16 c;
    int d;
    i64 e;
};

struct __attribute__((packed)) Packed {
    unsigned a : 5;
    int b : 11;
    unsigned c : 8;
};

// The sign and payload of a NaN are not defined.
template <class Real> __device__ Real settled(Real x) { return x == x ? x : -1; }
__device__ inline unsigned bits_of(unsigned x) { return x; }
__device__ inline unsigned bits_of(int x) { return x; }
__device__ inline unsigned bits_of(u64 x) { return x * 0x9e3779b97f4a7c15 >> 32; } // so that no extension folds away
__device__ inline unsigned bits_of(i64 x) { return bits_of((u64)x); }
__device__ inline unsigned bits_of(float x) { return __float_as_uint(settled(x)); }
__device__ inline unsigned bits_of(double x) { return bits_of(__double_as_longlong(settled(x))); }
template <class T> __device__ void note(unsigned &hash, T value) { hash = hash * 33 + bits_of(value) + 1; }

template <int size> __device__ u64 read_bytes(const u8 *from)
{
    u64 value = 0;
    memcpy(&value, from, size);
    return value;
}

template <class T, int length, class Source> __device__ void fill(T (&array)[length], const Source *from)
{
    for (int i = 0; i < length; i++)
        array[i] = from[i];
}

__device__ inline unsigned block_number() { return (blockIdx.z * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x; }

template <class T, int length> __device__ auto &dynamic_array(int offset)
{
    extern __shared__ u64 dynamic[];
    return *(T(*)[length])((u8 *)dynamic + offset);
}

template <class T, int length> __device__ void clear(T (&array)[length], int rank, int threads)
{
    for (int i = rank; i < length; i += threads)
        array[i] = 0;
    __syncthreads();
}

// A lane that has exited, or that the block lacks, gives any value.
template <class T> __device__ T shuffle_if_there(T value, int source)
{
    unsigned there = __ballot_sync(~0U, true);
    T theirs = __shfl_sync(there, value, source);
    return there >> source & 1 ? theirs : value;
}

// An atomic on a counter of type T, and the value that it leaves there.
#define ATOMIC(Name, T, call, result)                                                                                  \
    struct Name {                                                                                                      \
        using Type = T;                                                                                                \
        static __device__ T apply(T *p, unsigned x) { return call; }                                                   \
        static __device__ T after(T old, unsigned x) { return result; }                                                \
    }

__device__ inline unsigned add_by_swaps(unsigned *p, unsigned x)
{
    for (unsigned expected = 0;;) {
        unsigned seen = atomicCAS(p, expected, expected + x);
        if (seen == expected)
            return seen;
        expected = seen;
    }
}

ATOMIC(Add, unsigned, atomicAdd(p, x), old + x);
ATOMIC(Sub, unsigned, atomicSub(p, x), old - x);
ATOMIC(Min, unsigned, atomicMin(p, x), min(old, x));
ATOMIC(Max, unsigned, atomicMax(p, x), max(old, x));
ATOMIC(And, unsigned, atomicAnd(p, ~(1U << x % 32)), (old & ~(1U << x % 32)));
ATOMIC(Or, unsigned, atomicOr(p, 1U << x % 32), old | 1U << x % 32);
ATOMIC(Xor, unsigned, atomicXor(p, x), old ^ x);
ATOMIC(Inc, unsigned, atomicInc(p, 100), old >= 100 ? 0 : old + 1);
ATOMIC(SignedMin, int, atomicMin(p, (int)x), min(old, (int)x));
ATOMIC(Swap, unsigned, add_by_swaps(p, x), old + x);
ATOMIC(Wide, u64, atomicAdd(p, (u64)x << 9), old + ((u64)x << 9));
ATOMIC(Real, float, atomicAdd(p, (float)(x & 3)), old + (float)(x & 3)); // small whole numbers add up exactly

constexpr int real_row = 11, counters_in_a_row = 16, checksum = (real_row + 1) * counters_in_a_row;
constexpr int counter_count = checksum + 1;

template <class Atomic> __device__ auto update(u64 *counters, int index, unsigned x)
{
    return Atomic::apply((typename Atomic::Type *)(counters + index), x);
}

// What an atomic returns depends on the order of threads, but a sum of differences between its steps does not.
template <class Atomic> __device__ void update_and_check(u64 *counters, int index, unsigned x)
{
    auto old = update<Atomic>(counters, index, x);
    unsigned before = bits_of(old), after = bits_of(Atomic::after(old, x));
    atomicAdd((unsigned *)(counters + checksum), after * (after ^ 0x5555) - before * (before ^ 0x5555));
}

#define PARAMETERS(qualifier)                                                                                          \
    const u8 *qualifier bytes, const float *qualifier floats, const double *qualifier doubles, u8 *qualifier out0,     \
        u8 *qualifier out1, unsigned *qualifier results, u64 *qualifier counters
#define ARGUMENTS(m) m.bytes, m.floats, m.doubles, m.outputs[0], m.outputs[1], m.results, m.counters

// Every array lies between pages that fault, and an output is hashed whole, so an access that strays is seen.
class Memory
{
    static constexpr size_t input_bytes = 16384, max_threads = 2048, output_bytes = 2 * max_threads * 32;
    static constexpr size_t counter_bytes = 4096;

    void mix(u64 word) { hash = (hash ^ hash >> 29 ^ word) * 0x9e3779b97f4a7c15; }

    void take(void *array, size_t size)
    {
        for (size_t i = 0; i < size / sizeof(u64); i++)
            mix(((const u64 *)array)[i]);
        memset(array, 0x3d, size);
    }

  public:
    u8 *bytes = fenced<u8>(input_bytes);
    float *floats = fenced<float>(input_bytes);
    double *doubles = fenced<double>(input_bytes);
    u8 *outputs[2] = {fenced<u8>(output_bytes), fenced<u8>(output_bytes)};
    unsigned *results = fenced<unsigned>(max_threads * sizeof(unsigned));
    u64 *counters = fenced<u64>(counter_bytes);
    u64 hash = 1;

    Memory()
    {
        for (size_t i = 0; i < input_bytes; i++) {
            mix(i);
            bytes[i] = hash >> 56;
            floats[i / sizeof(float)] = (float)(i16)(hash >> 32) / 100;
            doubles[i / sizeof(double)] = (double)(int)(hash >> 32) / 1e6;
        }
        collect();
    }

    // Adds what a launch wrote to the hash, and makes ready for the next.
    void collect()
    {
        cudaDeviceSynchronize();
        for (u8 *output : outputs)
            take(output, output_bytes);
        take(results, max_threads * sizeof(unsigned));
        take(counters, counter_bytes);
        memset(counters + real_row * counters_in_a_row, 0, counters_in_a_row * sizeof(u64));
    }
};

struct Case {
    u64 seed;
    void (*launch)(Memory &memory);
};

// A fault is sticky, so it ends the program. The one argument is the number of cases to skip.
inline int run_cases(const Case *cases, long count, int argc, char **argv)
{
    Memory memory;
    for (long i = argc > 1 ? strtol(argv[1], nullptr, 10) : 0; i < count; i++) {
        memory.hash = 0;
        cases[i].launch(memory);
        if (cudaError_t error = cudaGetLastError()) {
            fprintf(stderr, "%s\n", cudaGetErrorName(error));
            return EXIT_FAILURE;
        }
        printf("%llu %016llx\n", cases[i].seed, memory.hash);
        fflush(stdout);
    }
    return EXIT_SUCCESS;
}

#endif
