/* sobol.h: the direction vectors of Sobol's sequence, made when first needed and kept. */
#ifndef WARPCC_CURAND_SOBOL_H
#define WARPCC_CURAND_SOBOL_H

#include <stdbool.h>
#include <stdint.h>

enum { SOBOL_DIMENSIONS = 20000 };

/* For each dimension, a direction for each bit and one constant. They have 32 or 64 bits. */
typedef struct {
    void *directions, *constants;
    uint32_t ready;
} SobolTable;

/* At least the first `dimensions` are ready. NULL if memory is short. */
const SobolTable *sobol_table(bool is_long, bool is_scrambled, uint32_t dimensions);

#endif
