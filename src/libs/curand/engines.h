/* engines.h: the pseudorandom generators of the host API. Each is thousands of streams, as it is on a GPU, whose
 * states are kept member by member so that neighbouring streams run as vector lanes. */
#ifndef WARPCC_CURAND_ENGINES_H
#define WARPCC_CURAND_ENGINES_H

#include "libs/common/variants.h"

#include <stddef.h>

typedef enum { ENGINE_XORWOW, ENGINE_MRG, ENGINE_PHILOX, ENGINE_COUNT } EngineKind;

typedef struct {
    void *states;
    uint32_t count;
    uint64_t seed;
    bool is_seeded_apart; /* each has a seed of its own, in place of a subsequence */
} Streams;

typedef struct {
    /* Starts streams `first` to `end`, each as if it had had that many turns. */
    void (*start)(const Streams *streams, uint32_t first, uint32_t end, uint64_t turns);
    /* Gives each of them a turn, in which it makes `words` words. Only Philox can be asked not to `advance`. */
    void (*draw)(const Streams *streams, uint32_t first, uint32_t end, uint32_t words, bool advance, uint32_t *output);
} Engine;

typedef struct {
    Engine of[ENGINE_COUNT];
} Engines;

DECLARE_VARIANTS(Engines, engines, 0);

#endif
