/* samples.h: seeded arguments for tests of the maths library. */
#ifndef WARPCC_TESTS_SAMPLES_H
#define WARPCC_TESTS_SAMPLES_H

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "device/maths/directed.h"

#define COUNT(array) (sizeof(array) / sizeof(*(array)))

static inline uint64_t random_bits(void)
{
    static unsigned short state[3] = {1, 2, 3};
    uint64_t high = jrand48(state);
    return high << 32 | (uint32_t)jrand48(state);
}

static inline Real random_between(double low, double high)
{
    return (Real)(low + (high - low) * ldexpl(random_bits(), -64));
}

/* Every size is as likely as any other. */
static inline Real random_real(void)
{
    Real x = from_bits((Bits)random_bits());
    return is_nan(x) ? NAN : x;
}

/* Where functions have limits, poles and exact values, or a step to either side. */
static inline Real random_landmark(void)
{
    static const Real sizes[] = {0, 0.25, 0.5, 1, 1.5, 2, 3, 4, 10, MIN_NORMAL, 1 / MIN_NORMAL, INF, NAN};
    uint64_t choice = random_bits();
    Real size = sizes[(choice >> 8) % COUNT(sizes)];
    Real near = from_bits(to_bits(size) + (choice & 6 ? 0 : choice & 8 ? 1 : -1));
    return flip_sign(is_nan(near) ? NAN : near, choice & 1 ? SIGN_BIT : 0);
}

static inline Real random_argument(double low, double high)
{
    switch (random_bits() % 9) {
    case 0: return random_landmark();
    case 1:
    case 2: return random_real();
    case 4: return (Real)((random_bits() >> (28 + random_bits() % 36)) * M_PI_2l);
    case 3: return (Real)ldexp(random_between(low, high), -(int)(random_bits() % 24));
    default: return random_between(low, high);
    }
}

/* A deeper search than the default: give a number of samples on the command line. */
static inline long sample_count(int argc, char **argv, long usual)
{
    return argc > 1 ? strtol(argv[1], NULL, 10) : usual;
}

#endif
