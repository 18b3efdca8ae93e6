/* Each dimension after the first has a primitive polynomial, in rising order, and as many starting numbers as that has
 * degrees. Joe and Kuo chose those numbers for even projections. Past the end of their table, any odd ones will do. */
#include "libs/curand/sobol.h"

#include "libs/common/objects.h"

#include <curand.h>
#include <joe_kuo.h>
#include <stdlib.h>
#include <warpcc/random_engines.h>

enum {
    TABULATED = 1 + sizeof joe_kuo_polynomials / sizeof *joe_kuo_polynomials,
    TABULATED_DEGREE = sizeof joe_kuo_numbers / sizeof *joe_kuo_numbers / (TABULATED - 1),
};

typedef enum { FOR_STARTING_NUMBER, FOR_MATRIX, FOR_CONSTANT } Purpose;

/* Random bits that are the same in every run. */
static uint64_t noise(Purpose purpose, uint32_t dimension, int index)
{
    uint32_t words[4] = {purpose, dimension, index, 0};
    __warpcc_philox(words, 0);
    return (uint64_t)words[0] << 32 | words[1];
}

static int degree_of(uint32_t polynomial) { return 31 - __builtin_clz(polynomial); }

static uint32_t power_of_x(uint32_t exponent, uint32_t modulus)
{
    uint64_t power = 1;
    for (int bit = degree_of(exponent); bit >= 0; bit--) {
        uint64_t square = 0;
        for (uint64_t rest = power; rest; rest &= rest - 1)
            square |= (rest & -rest) * (rest & -rest);
        for (power = square << (exponent >> bit & 1); power >> degree_of(modulus);)
            power ^= (uint64_t)modulus << (63 - __builtin_clzll(power) - degree_of(modulus));
    }
    return power;
}

/* Whether x has the greatest possible order. */
static bool is_primitive(uint32_t polynomial)
{
    uint32_t order = (1U << degree_of(polynomial)) - 1;
    if (!__builtin_parity(polynomial) || power_of_x(order, polynomial) != 1)
        return false;
    for (uint32_t factor = 3; factor * factor <= order; factor += 2)
        if (order % factor == 0 && (power_of_x(factor, polynomial) == 1 || power_of_x(order / factor, polynomial) == 1))
            return false;
    return true;
}

/* Dimensions are first asked for in order. */
static uint32_t polynomial_of(uint32_t dimension)
{
    static uint32_t polynomials[SOBOL_DIMENSIONS];
    uint32_t *polynomial = &polynomials[dimension];
    if (dimension < TABULATED)
        *polynomial = joe_kuo_polynomials[dimension - 1];
    else if (!*polynomial)
        for (*polynomial = polynomial[-1] + 2; !is_primitive(*polynomial);)
            *polynomial += 2;
    return *polynomial;
}

static uint64_t starting_number(uint32_t dimension, int bit)
{
    if (dimension >= TABULATED)
        return noise(FOR_STARTING_NUMBER, dimension, bit) | 1;
    return dimension ? joe_kuo_numbers[(dimension - 1) * TABULATED_DEGREE + bit] : 1;
}

static void make_directions(uint32_t dimension, uint64_t directions[64])
{
    uint32_t polynomial = dimension ? polynomial_of(dimension) : 0;
    int degree = dimension ? degree_of(polynomial) : 64;
    for (int bit = 0; bit < degree; bit++)
        directions[bit] = starting_number(dimension, bit) << (63 - bit);
    for (int bit = degree; bit < 64; bit++) {
        directions[bit] = directions[bit - degree] >> degree;
        for (uint32_t terms = polynomial ^ 1U << degree; terms; terms &= terms - 1)
            directions[bit] ^= directions[bit - degree + __builtin_ctz(terms)];
    }
}

/* Matousek's scrambling: each digit is added to a random choice of the less significant ones. */
static void scramble(uint32_t dimension, uint64_t directions[64])
{
    for (int digit = 1; digit < 64; digit++) {
        uint64_t below = noise(FOR_MATRIX, dimension, digit) >> (64 - digit);
        for (int bit = 0; bit < 64; bit++)
            directions[bit] ^= below & -(directions[bit] >> digit & 1);
    }
}

static void put(void *array, size_t index, bool is_long, uint64_t value)
{
    if (is_long)
        ((unsigned long long *)array)[index] = value;
    else
        ((unsigned *)array)[index] = value >> 32;
}

const SobolTable *sobol_table(bool is_long, bool is_scrambled, uint32_t dimensions)
{
    static SobolTable tables[2][2];
    static atomic_flag lock = ATOMIC_FLAG_INIT;
    SobolTable *table = &tables[is_long][is_scrambled];
    size_t bits = is_long ? 64 : 32;

    library_lock(&lock);
    if (!table->directions && (table->directions = malloc(SOBOL_DIMENSIONS * (bits + 1) * bits / 8)))
        table->constants = (char *)table->directions + SOBOL_DIMENSIONS * bits * bits / 8;
    bool exists = table->directions;
    for (; exists && table->ready < dimensions; table->ready++) {
        uint64_t directions[64] = {0};
        make_directions(table->ready, directions);
        if (is_scrambled)
            scramble(table->ready, directions);
        for (size_t bit = 0; bit < bits; bit++)
            put(table->directions, table->ready * bits + bit, is_long, directions[bit]);
        put(table->constants, table->ready, is_long, is_scrambled ? noise(FOR_CONSTANT, table->ready, 0) : 0);
    }
    library_unlock(&lock);
    return exists ? table : NULL;
}

#define SOBOL_GETTERS(bits, Word)                                                                                      \
    curandStatus_t curandGetDirectionVectors##bits(curandDirectionVectors##bits##_t *vectors[],                        \
                                                   curandDirectionVectorSet_t set)                                     \
    {                                                                                                                  \
        bool is_scrambled = set == CURAND_SCRAMBLED_DIRECTION_VECTORS_##bits##_JOEKUO6;                                \
        if (!vectors || (!is_scrambled && set != CURAND_DIRECTION_VECTORS_##bits##_JOEKUO6))                           \
            return CURAND_STATUS_OUT_OF_RANGE;                                                                         \
        const SobolTable *table = sobol_table(bits == 64, is_scrambled, SOBOL_DIMENSIONS);                             \
        *vectors = table ? table->directions : NULL;                                                                   \
        return table ? CURAND_STATUS_SUCCESS : CURAND_STATUS_ALLOCATION_FAILED;                                        \
    }                                                                                                                  \
    curandStatus_t curandGetScrambleConstants##bits(Word **constants)                                                  \
    {                                                                                                                  \
        if (!constants)                                                                                                \
            return CURAND_STATUS_OUT_OF_RANGE;                                                                         \
        const SobolTable *table = sobol_table(bits == 64, true, SOBOL_DIMENSIONS);                                     \
        *constants = table ? table->constants : NULL;                                                                  \
        return table ? CURAND_STATUS_SUCCESS : CURAND_STATUS_ALLOCATION_FAILED;                                        \
    }

SOBOL_GETTERS(32, unsigned)
SOBOL_GETTERS(64, unsigned long long)
