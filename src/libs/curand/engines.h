/* engines.h: the pseudorandom generators of the host API. Each is many streams of numbers, as it is on a GPU. */
#ifndef WARPCC_CURAND_ENGINES_H
#define WARPCC_CURAND_ENGINES_H

#include "libs/common/variants.h"

#include <stddef.h>

enum { MT_WORDS = 624, MTGP_WORDS = 351, MTGP_GROUP = 256, START_SCRATCH_BYTES = 33 * MT_WORDS * 4 };

typedef struct {
    uint32_t words[MT_WORDS];
} MtState;

typedef struct {
    uint32_t words[MTGP_WORDS];
} MtgpState;

typedef struct {
    void *states;
    uint32_t count;
    uint64_t seed;
    bool is_seeded_apart; /* each has a seed of its own, in place of a subsequence */
} Streams;

typedef struct {
    /* Starts streams `first` to `end`, each as if it had had that many turns. Twisters cannot skip turns. */
    void (*start)(const Streams *streams, uint32_t first, uint32_t end, uint64_t turns, void *scratch);
    /* Gives each of them a turn, in which it makes `words` words. Only those with groups heed `advance`. */
    void (*draw)(const Streams *streams, uint32_t first, uint32_t end, uint32_t words, bool advance, uint32_t *output);
} Engine;

DECLARE_VARIANTS(Engine, xorwow, 0);
DECLARE_VARIANTS(Engine, mrg32k3a, 0);
DECLARE_VARIANTS(Engine, philox, 0);
DECLARE_VARIANTS(Engine, mt19937, 0);
DECLARE_VARIANTS(Engine, mtgp32, 0);

#endif
