/* packs.h: complex numbers as a vector of real parts and one of imaginary parts, for one variant of steps.c. */
#ifndef WARPCC_CUFFT_PACKS_H
#define WARPCC_CUFFT_PACKS_H

#include "libs/cufft/steps.h"

#include <string.h>

#if REAL_BITS == 32
typedef float Real;
#else
typedef double Real;
#endif

#define LANES ((128 << VARIANT_LEVEL) / REAL_BITS)
#define INLINE static inline __attribute__((always_inline))
#define FOR_UNROLLED(i, count) _Pragma("unroll") for (int i = 0; i < (count); i++)

typedef Real Vector __attribute__((ext_vector_type(LANES)));

typedef struct {
    Vector re, im;
} Pack;

#define INDICES_2(f, i) f(i), f(i + 1)
#define INDICES_4(f, i) INDICES_2(f, i), INDICES_2(f, i + 2)
#define INDICES_8(f, i) INDICES_4(f, i), INDICES_4(f, i + 4)
#if LANES == 2
#define INDICES(f) INDICES_2(f, 0)
#elif LANES == 4
#define INDICES(f) INDICES_4(f, 0)
#elif LANES == 8
#define INDICES(f) INDICES_8(f, 0)
#else
#define INDICES(f) INDICES_8(f, 0), INDICES_8(f, 8)
#endif

#define EVEN(i) (2 * (i))
#define ODD(i) (2 * (i) + 1)
#define ZIP_LOW(i) ((i) / 2 + (i) % 2 * LANES)
#define ZIP_HIGH(i) (ZIP_LOW(i) + LANES / 2)
#define BACKWARD(i) (LANES - 1 - (i))
#define SHUFFLE(a, b, index) __builtin_shufflevector(a, b, INDICES(index))

INLINE Pack plus(Pack a, Pack b) { return (Pack){a.re + b.re, a.im + b.im}; }
INLINE Pack minus(Pack a, Pack b) { return (Pack){a.re - b.re, a.im - b.im}; }
INLINE Pack times(Pack a, Pack b) { return (Pack){a.re * b.re - a.im * b.im, a.re * b.im + a.im * b.re}; }
INLINE Pack scaled(Pack a, Real factor) { return (Pack){a.re * factor, a.im * factor}; }
INLINE Pack plus_scaled(Pack a, Pack b, Real factor) { return (Pack){a.re + b.re * factor, a.im + b.im * factor}; }
INLINE Pack times_minus_i(Pack a) { return (Pack){a.im, -a.re}; }
INLINE Pack conjugate(Pack a) { return (Pack){a.re, -a.im}; }
INLINE Pack exchanged_if(bool condition, Pack a) { return condition ? (Pack){a.im, a.re} : a; }
INLINE Pack reversed(Pack a) { return (Pack){SHUFFLE(a.re, a.re, BACKWARD), SHUFFLE(a.im, a.im, BACKWARD)}; }

INLINE Pack broadcast(const void *table, size_t index)
{
    const Real *number = (const Real *)table + 2 * index;
    return (Pack){(Vector)number[0], (Vector)number[1]};
}

INLINE Vector load_vector(const Real *from)
{
    Vector vector;
    memcpy(&vector, from, sizeof vector);
    return vector;
}

INLINE void store_vector(Real *to, Vector vector) { memcpy(to, &vector, sizeof vector); }

INLINE Pack load_adjacent(const Real *from)
{
    Vector low = load_vector(from), high = load_vector(from + LANES);
    return (Pack){SHUFFLE(low, high, EVEN), SHUFFLE(low, high, ODD)};
}

INLINE void store_adjacent(Real *to, Pack pack)
{
    store_vector(to, SHUFFLE(pack.re, pack.im, ZIP_LOW));
    store_vector(to + LANES, SHUFFLE(pack.re, pack.im, ZIP_HIGH));
}

static __attribute__((noinline)) Pack load_apart(const Real *from, ptrdiff_t stride, ptrdiff_t imaginary, int count)
{
    Real parts[2][LANES] = {0};
    for (int lane = 0; lane < count; lane++, from += stride) {
        parts[0][lane] = from[0];
        parts[1][lane] = imaginary ? from[imaginary] : 0;
    }
    return (Pack){load_vector(parts[0]), load_vector(parts[1])};
}

static __attribute__((noinline)) void store_apart(Real *to, ptrdiff_t stride, ptrdiff_t imaginary, int count, Vector re,
                                                  Vector im)
{
    Real parts[2][LANES];
    store_vector(parts[0], re);
    store_vector(parts[1], im);
    for (int lane = 0; lane < count; lane++, to += stride) {
        to[imaginary] = parts[1][lane];
        to[0] = parts[0][lane];
    }
}

/* `count` numbers that lie `stride` apart. The other lanes are zero. */
INLINE Pack load(const Real *from, ptrdiff_t stride, ptrdiff_t imaginary, int count)
{
    if (count == LANES && imaginary == 1 && stride == 2)
        return load_adjacent(from);
    if (count == LANES && imaginary == 1 && stride == -2)
        return reversed(load_adjacent(from - 2 * (LANES - 1)));
    return load_apart(from, stride, imaginary, count);
}

INLINE void store(Real *to, ptrdiff_t stride, ptrdiff_t imaginary, int count, Pack pack)
{
    if (count == LANES && imaginary == 1 && stride == 2)
        store_adjacent(to, pack);
    else if (count == LANES && imaginary == 1 && stride == -2)
        store_adjacent(to - 2 * (LANES - 1), reversed(pack));
    else
        store_apart(to, stride, imaginary, count, pack.re, pack.im);
}

/* Each round of a perfect shuffle moves one bit of the row's number to the column's. */
INLINE void transpose(Vector rows[LANES])
{
    FOR_UNROLLED (round, __builtin_ctz(LANES)) {
        Vector next[LANES];
        FOR_UNROLLED (i, LANES / 2) {
            next[2 * i] = SHUFFLE(rows[i], rows[i + LANES / 2], ZIP_LOW);
            next[2 * i + 1] = SHUFFLE(rows[i], rows[i + LANES / 2], ZIP_HIGH);
        }
        FOR_UNROLLED (i, LANES)
            rows[i] = next[i];
    }
}

#endif
