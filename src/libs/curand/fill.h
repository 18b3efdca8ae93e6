/* fill.h: the work that fills an array, in the order in which a GPU fills it.
 *
 * A pseudorandom generator's streams take turns, round and round, and each call goes on with the next stream. A turn
 * gives one value, a pair of normal values, or a group of fixed size. A call may start and end inside a group, whose
 * stream advances only once the group has been used up.
 *
 * A quasirandom generator gives all the points' first coordinates, then all their second ones, and so on. */
#ifndef WARPCC_CURAND_FILL_H
#define WARPCC_CURAND_FILL_H

#include "libs/common/library.h"
#include "libs/curand/distributions.h"
#include "libs/curand/engines.h"
#include "libs/curand/sobol.h"

typedef struct {
    const Engine *engine;
    Streams streams;
    uint64_t turn; /* how many have been had */
} Start;

typedef struct {
    void *output;
    uint64_t count;
    Distribution distribution;
    union {
        struct {
            Start from;
            uint32_t turn_values;
            uint32_t used; /* of the first turn's values, by earlier calls */
        };
        struct {
            const SobolTable *table;
            uint32_t dimensions;
            uint64_t first_point;
        };
    };
} Fill;

LibraryWork fill_start(const Start *start);
LibraryWork fill_pseudorandom(const Fill *fill);
LibraryWork fill_quasirandom(const Fill *fill);

#endif
