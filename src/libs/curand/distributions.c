/* Each step is a plain loop over the functions that kernels use, with the device's maths inlined so that it vectorises.
 */
#include "libs/curand/distributions.h"

#include <string.h>

/* NOLINTBEGIN(bugprone-suspicious-include) */
#pragma clang diagnostic ignored "-Wbitwise-instead-of-logical"
#pragma clang diagnostic ignored "-Wmissing-prototypes"
#pragma clang diagnostic ignored "-Wundefined-internal"
#pragma clang diagnostic ignored "-Wunused-function"
#pragma clang attribute push(__attribute__((internal_linkage)), apply_to = function)
#pragma clang attribute push(__attribute__((always_inline)), apply_to = function)
#include "device/maths/error_function.c"
#include "device/maths/exponential.c"
#include "device/maths/logarithm.c"
#include "device/maths/trigonometric.c"
#pragma clang attribute pop
#pragma clang attribute pop
/* NOLINTEND(bugprone-suspicious-include) */

/* The header has both precisions, and only this one's are called. */
#define OTHER(name) BY_PRECISION(double __nv_##name(double), float __nv_##name##f(float))
OTHER(log);
OTHER(exp);
OTHER(sinpi);
OTHER(cospi);
OTHER(erfcinv);

#define __WARPCC_RANDOM_MATHS(name) __nv_##name
#include <warpcc/random_distributions.h>

#define RANDOM(name) BY_PRECISION(__warpcc_##name##f, __warpcc_##name)
#define FILL(value)                                                                                                    \
    for (size_t i = 0; i < count; i++)                                                                                 \
    values[i] = (value)

INLINE uint64_t long_at(const uint32_t *words, size_t i)
{
    uint64_t value;
    memcpy(&value, words + 2 * i, sizeof value);
    return value;
}

INLINE void make_uniform(Source source, const uint32_t *restrict words, Real *restrict values, size_t count)
{
    switch (source) {
    case SOURCE_WORD: FILL(RANDOM(uniform)(words[i])); break;
    case SOURCE_MRG: FILL((Real)__warpcc_uniform_mrg(words[i])); break;
    case SOURCE_TWO: FILL((Real)__warpcc_uniform_of_two(words[2 * i], words[2 * i + 1])); break;
    case SOURCE_LONG:
        FILL(BY_PRECISION(__warpcc_uniformf(long_at(words, i) >> 32), __warpcc_uniform_wide(long_at(words, i) >> 11)));
    }
}

INLINE void make_normal(const Distribution *distribution, const uint32_t *restrict words, Real *restrict values,
                        size_t count)
{
    if (distribution->is_paired) {
        make_uniform(distribution->source, words, values, count);
        for (size_t i = 0; i < count / 2; i++)
            RANDOM(box_muller)(&values[2 * i], &values[2 * i + 1]);
    } else if (distribution->source == SOURCE_LONG) {
        FILL(BY_PRECISION(__warpcc_normalf(long_at(words, i) >> 32), __warpcc_normal_wide(long_at(words, i) >> 11)));
    } else {
        FILL(RANDOM(normal)(words[i]));
    }

    Real mean = (Real)distribution->mean, deviation = (Real)distribution->deviation;
    if (distribution->shape == SHAPE_LOG_NORMAL)
        FILL(RANDOM(log_normal)(values[i], mean, deviation));
    else
        FILL(fused(values[i], deviation, mean));
}

INLINE void make_integers(Source source, curandDiscreteDistribution_t table, const uint32_t *restrict words,
                          uint32_t *restrict values, size_t count)
{
    if (source == SOURCE_MRG)
        FILL(__warpcc_mrg_bits(words[i]));
    else if (source == SOURCE_LONG)
        FILL(long_at(words, i) >> 32);
    else
        FILL(words[i]);
    if (!table)
        return;
    int indices[TILE_VALUES] = {0};
    for (int half = (int)table->__size / 2; half; half /= 2)
        for (size_t i = 0; i < count; i++)
            indices[i] = __warpcc_poisson_narrow(table->__at_most, __warpcc_probability(values[i]), indices[i], half);
    FILL(table->__first + indices[i]);
}

static void convert(const Distribution *distribution, curandDiscreteDistribution_t table, const uint32_t *words,
                    void *values, size_t count)
{
    if (distribution->shape == SHAPE_UNIFORM)
        make_uniform(distribution->source, words, values, count);
    else if (distribution->shape == SHAPE_NORMAL || distribution->shape == SHAPE_LOG_NORMAL)
        make_normal(distribution, words, values, count);
    else if (distribution->is_wide)
        memcpy(values, words, count * sizeof(uint64_t));
    else
        make_integers(distribution->source, table, words, values, count);
}

const Distributions VARIANT(distributions) = {convert};
