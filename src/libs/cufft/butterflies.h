/* butterflies.h: the forward transform of a buffer of packs, in place, for one variant of steps.c. */
#ifndef WARPCC_CUFFT_BUTTERFLIES_H
#define WARPCC_CUFFT_BUTTERFLIES_H

#include "libs/cufft/packs.h"

INLINE void butterfly_2(Pack *a, Pack *b)
{
    Pack sum = plus(*a, *b);
    *b = minus(*a, *b);
    *a = sum;
}

INLINE void butterfly_4(Pack a, Pack b, Pack c, Pack d, Pack *y, int stride)
{
    butterfly_2(&a, &c);
    butterfly_2(&b, &d);
    y[0] = plus(a, b);
    y[stride] = plus(c, times_minus_i(d));
    y[2 * stride] = minus(a, b);
    y[3 * stride] = minus(c, times_minus_i(d));
}

INLINE void butterfly_8(Pack x[8], Pack y[8])
{
    Real root_half = (Real)0.70710678118654752;
    FOR_UNROLLED (i, 4)
        butterfly_2(&x[i], &x[i + 4]);
    butterfly_4(x[0], x[1], x[2], x[3], y, 2);
    butterfly_4(x[4], scaled(plus(times_minus_i(x[5]), x[5]), root_half), times_minus_i(x[6]),
                scaled(minus(times_minus_i(x[7]), x[7]), root_half), y + 1, 2);
}

/* Opposite frequencies share their sums, of cosines and of sines. */
INLINE void butterfly_odd(int radix, const Real *roots, Pack *x, Pack *y)
{
    y[0] = x[0];
    for (int j = 1; j <= radix / 2; j++) {
        butterfly_2(&x[j], &x[radix - j]);
        y[0] = plus(y[0], x[j]);
    }
#pragma unroll 3
    for (int k = 1; k <= radix / 2; k++) {
        Pack cosines = plus_scaled(x[0], x[1], roots[2 * k]), sines = scaled(x[radix - 1], roots[2 * k + 1]);
        for (int j = 2, turn = k; j <= radix / 2; j++) {
            turn += turn + k < radix ? k : k - radix;
            cosines = plus_scaled(cosines, x[j], roots[2 * turn]);
            sines = plus_scaled(sines, x[radix - j], roots[2 * turn + 1]);
        }
        y[k] = minus(cosines, times_minus_i(sines));
        y[radix - k] = plus(cosines, times_minus_i(sines));
    }
}

/* `x` and `y` have room for the radix. Where that is a constant, they are registers. */
INLINE void butterfly(int radix, const Level *level, Pack *data, size_t j, bool twiddles, Pack *x, Pack *y)
{
#pragma unroll 8
    for (int q = 0; q < radix; q++)
        x[q] = data[j + q * (size_t)level->rest];
    if (radix == 2) {
        y[0] = plus(x[0], x[1]);
        y[1] = minus(x[0], x[1]);
    } else if (radix == 4) {
        butterfly_4(x[0], x[1], x[2], x[3], y, 1);
    } else if (radix == 8) {
        butterfly_8(x, y);
    } else {
        butterfly_odd(radix, level->roots, x, y);
    }
    data[j] = y[0];
#pragma unroll 7
    for (int q = 1; q < radix; q++)
        data[j + q * (size_t)level->rest] =
            twiddles ? times(y[q], broadcast(level->twiddles, j * (radix - 1) + q - 1)) : y[q];
}

INLINE void sweep(int radix, Level level, Pack *data, size_t length, Pack *x, Pack *y)
{
    for (Pack *block = data; block < data + length; block += radix * (size_t)level.rest) {
        butterfly(radix, &level, block, 0, false, x, y);
        for (size_t j = 1; j < level.rest; j++)
            butterfly(radix, &level, block, j, true, x, y);
    }
}

#define SWEEP(name, radix, room)                                                                                       \
    static __attribute__((noinline)) void name(const Level *level, Pack *data, size_t length)                          \
    {                                                                                                                  \
        Pack x[room], y[room];                                                                                         \
        sweep(radix, *level, data, length, x, y);                                                                      \
    }

SWEEP(sweep_2, 2, 8)
SWEEP(sweep_3, 3, 8)
SWEEP(sweep_4, 4, 8)
SWEEP(sweep_5, 5, 8)
SWEEP(sweep_7, 7, 8)
SWEEP(sweep_8, 8, 8)
SWEEP(sweep_any, (int)level->radix, LARGEST_RADIX)

/* Goes depth first until a block fits the nearest cache. */
static void transform_levels(const Level *level, const Level *end, Pack *data, size_t length)
{
    enum { CACHED_PACKS = 32768 / sizeof(Pack) };
    static void (*const sweeps[])(const Level *, Pack *, size_t) = {[2] = sweep_2, sweep_3,       sweep_4,
                                                                    sweep_5,       [7] = sweep_7, sweep_8};
    for (; level < end; level++) {
        (level->radix <= 8 ? sweeps[level->radix] : sweep_any)(level, data, length);
        if (length > CACHED_PACKS) {
            for (size_t q = 0; q < level->radix; q++)
                transform_levels(level + 1, end, data + q * level->rest, level->rest);
            return;
        }
    }
}

#endif
