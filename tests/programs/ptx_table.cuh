// Runs pieces of PTX on edge cases and on random operands, and prints a hash of each one's results.
// A piece reads a, b, c (32 bits), x, y, z (64), i, j, k (16) and the predicate p. It writes any of r (32 bits), w
// (64), h (16), the predicate q, f (a float) and d (a double); the last two count any NaN as the same.
#ifndef WARPCC_TESTS_PTX_TABLE_CUH
#define WARPCC_TESTS_PTX_TABLE_CUH

#include "tabulate.cuh"

template <class T> struct Triple {
    T first, second, third;
};

struct Operands {
    Triple<unsigned short> halves;
    Triple<unsigned> words;
    Triple<Result> longs;
};

// Every pair of edges comes first. After that, operands are random; some are small, or near to each other.
template <class T, int Count> __device__ Triple<T> pick(const T (&edges)[Count], unsigned n)
{
    auto random = [n](unsigned salt) { return (T)((Result)mix(n * 8 + salt) << 32 | mix(n * 8 + salt + 4)); };
    if (n < 2 * Count * Count)
        return {edges[n % Count], edges[n / Count % Count], edges[mix(n) % Count]};
    T first = random(0), close = (T) ~(T)0 >> 4;
    if (n % 3 == 0)
        return {first, (T)(random(1) % 70), (T)(random(2) % 70)};
    if (n % 3 == 1)
        return {first, (T)(first ^ (random(1) & close)), (T)(first ^ (random(2) & close))};
    return {first, random(1), random(2)};
}

#define RUN(text)                                                                                                      \
    {                                                                                                                  \
        unsigned r, q;                                                                                                 \
        unsigned short h;                                                                                              \
        Result w;                                                                                                      \
        float f;                                                                                                       \
        double d;                                                                                                      \
        asm volatile("{ .reg .b32 a, b, c, r, f; .reg .b64 x, y, z, w, d; .reg .b16 i, j, k, h; .reg .pred p, q;"      \
                     "mov.b32 a, %6; mov.b32 b, %7; mov.b32 c, %8; mov.b64 x, %9; mov.b64 y, %10; mov.b64 z, %11;"     \
                     "mov.b16 i, %12; mov.b16 j, %13; mov.b16 k, %14; setp.lt.s32 p, c, 8; mov.pred q, 0;"             \
                     "mov.b32 r, 0; mov.b32 f, 0; mov.b64 w, 0; mov.b64 d, 0; mov.b16 h, 0;" text                      \
                     "mov.b32 %0, r; selp.b32 %1, 1, 0, q; mov.b16 %2, h; mov.b64 %3, w;"                              \
                     "mov.b32 %4, f; mov.b64 %5, d; }"                                                                 \
                     : "=r"(r), "=r"(q), "=h"(h), "=l"(w), "=f"(f), "=d"(d)                                            \
                     : "r"(in.words.first), "r"(in.words.second), "r"(in.words.third), "l"(in.longs.first),            \
                       "l"(in.longs.second), "l"(in.longs.third), "h"(in.halves.first), "h"(in.halves.second),         \
                       "h"(in.halves.third));                                                                          \
        STORE(r ^ h ^ w ^ (Result)q << 32 ^ (f != f ? 1 : __float_as_uint(f)) ^                                        \
              (d != d ? 1 : __double_as_longlong(d)))                                                                  \
    }
#define TEXT(text) text,

// `operands` gives a thread its Operands from its number.
#define TABLE_KERNEL(name, ROWS, operands)                                                                             \
    __global__ void name(Result *out)                                                                                  \
    {                                                                                                                  \
        Operands in = operands(blockIdx.x * blockDim.x + threadIdx.x);                                                 \
        ROWS(RUN)                                                                                                      \
    }
#define TABULATE(name, ROWS) tabulate(name, 64, 32, {ROWS(TEXT)})

#endif
