/* distributions.h: turns a generator's words into the values that a program asked for, many at a time. */
#ifndef WARPCC_CURAND_DISTRIBUTIONS_H
#define WARPCC_CURAND_DISTRIBUTIONS_H

#include "libs/common/variants.h"

#include <curand.h>

/* The words that stand for one value. */
typedef enum {
    SOURCE_WORD,
    SOURCE_MRG,  /* one word, from 1 to MRG32k3a's modulus */
    SOURCE_TWO,  /* two words, for a double */
    SOURCE_LONG, /* one 64-bit integer */
} Source;

typedef enum { SHAPE_BITS, SHAPE_UNIFORM, SHAPE_NORMAL, SHAPE_LOG_NORMAL, SHAPE_POISSON } Shape;

typedef struct {
    Shape shape;
    bool is_wide;           /* values have 64 bits */
    double mean, deviation; /* the mean is Poisson's lambda too */
    Source source;
    bool is_paired; /* two uniform values make two normal ones */
} Distribution;

static inline unsigned source_words(Source source) { return source >= SOURCE_TWO ? 2 : 1; }

enum { TILE_VALUES = 1024 };

/* `count` is at most a tile. `table` is for SHAPE_POISSON. */
typedef void Converter(const Distribution *distribution, curandDiscreteDistribution_t table, const uint32_t *words,
                       void *values, size_t count);

typedef struct {
    Converter *convert;
} Distributions;

DECLARE_VARIANTS(Distributions, distributions, 32);
DECLARE_VARIANTS(Distributions, distributions, 64);

#endif
