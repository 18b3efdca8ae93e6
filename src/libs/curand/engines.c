/* engines.c: the generators with small states. These are kept member by member, so that streams run as vector lanes. */
#include "libs/curand/engines.h"

#include <warpcc/random_engines.h>

#define INLINE static inline __attribute__((always_inline))
#define FOR_STREAMS                                                                                                    \
    _Pragma("clang loop vectorize(assume_safety) vectorize_width(16)") for (size_t stream = first; stream < end;       \
                                                                            stream++)

/* XORWOW and MRG32k3a both have six words of state, and make one word a step. */
enum { MEMBERS = 6 };

typedef uint32_t Step(uint32_t state[MEMBERS]);

INLINE uint32_t step_xorwow(uint32_t state[MEMBERS]) { return __warpcc_xorwow_next(state, &state[5]); }
INLINE uint32_t step_mrg(uint32_t state[MEMBERS]) { return __warpcc_mrg_next(state, &state[3]); }

INLINE void store(Streams streams, size_t stream, const uint32_t state[MEMBERS])
{
    __WARPCC_EACH (member, MEMBERS)
        ((uint32_t *)streams.states)[member * (size_t)streams.count + stream] = state[member];
}

INLINE void draw_words(Step *step, Streams streams, size_t first, size_t end, int words, uint32_t *output)
{
    FOR_STREAMS {
        uint32_t state[MEMBERS];
        __WARPCC_EACH (member, MEMBERS)
            state[member] = ((uint32_t *)streams.states)[member * (size_t)streams.count + stream];
        __WARPCC_EACH (word, 4)
            if (word < words)
                output[(stream - first) * words + word] = step(state);
        store(streams, stream, state);
    }
}

/* A loop vectorises once its number of words is a constant. */
#define DRAW_STEPS(name, step)                                                                                         \
    static void name(const Streams *streams, uint32_t first, uint32_t end, uint32_t words, bool advance,               \
                     uint32_t *output)                                                                                 \
    {                                                                                                                  \
        (void)advance;                                                                                                 \
        if (words == 1)                                                                                                \
            draw_words(step, *streams, first, end, 1, output);                                                         \
        else if (words == 2)                                                                                           \
            draw_words(step, *streams, first, end, 2, output);                                                         \
        else                                                                                                           \
            draw_words(step, *streams, first, end, 4, output);                                                         \
    }

DRAW_STEPS(draw_xorwow, step_xorwow)
DRAW_STEPS(draw_mrg, step_mrg)

static void start_xorwow(const Streams *streams, uint32_t first, uint32_t end, uint64_t turns, void *scratch)
{
    (void)scratch;
    enum { SEED_SPACING = 3133713 };
    uint32_t state[MEMBERS];
    for (uint32_t stream = first; stream < end; stream++) {
        if (streams->is_seeded_apart || stream == first) {
            uint64_t apart = streams->is_seeded_apart ? (uint64_t)stream * SEED_SPACING : 0;
            __warpcc_xorwow_seed(state, &state[5], streams->seed + apart);
            __warpcc_xorwow_skip(state, &state[5], turns);
        }
        if (!streams->is_seeded_apart)
            __warpcc_xorwow_skip_subsequences(state, stream == first ? first : 1);
        store(*streams, stream, state);
    }
}

static void start_mrg(const Streams *streams, uint32_t first, uint32_t end, uint64_t turns, void *scratch)
{
    (void)scratch;
    uint32_t state[MEMBERS];
    __warpcc_mrg_seed(state, &state[3], streams->seed);
    __warpcc_mrg_skip(state, &state[3], turns, __warpcc_mrg_jumps_0());
    for (uint32_t stream = first; stream < end; stream++) {
        __warpcc_mrg_skip(state, &state[3], stream == first ? first : 1, __warpcc_mrg_jumps_76());
        store(*streams, stream, state);
    }
}

/* A stream of Philox is a subsequence, and its state the number of blocks that it has made. */

static void start_philox(const Streams *streams, uint32_t first, uint32_t end, uint64_t turns, void *scratch)
{
    (void)scratch;
    for (uint32_t stream = first; stream < end; stream++)
        ((uint64_t *)streams->states)[stream] = turns;
}

INLINE void make_block(uint64_t seed, uint32_t stream, uint64_t number, uint32_t words[4])
{
    uint32_t block[4] = {number, number >> 32, stream, 0};
    __warpcc_philox(block, seed);
    words[0] = block[0];
    words[1] = block[1];
    words[2] = block[2];
    words[3] = block[3];
}

INLINE void draw_blocks(Streams streams, size_t first, size_t end, int blocks, bool advance, uint32_t *output)
{
    FOR_STREAMS {
        uint64_t made = ((uint64_t *)streams.states)[stream];
        make_block(streams.seed, stream, made, &output[(stream - first) * blocks * 4]);
        if (blocks == 2)
            make_block(streams.seed, stream, made + 1, &output[(stream - first) * 8 + 4]);
        ((uint64_t *)streams.states)[stream] = made + (advance ? blocks : 0);
    }
}

static void draw_philox(const Streams *streams, uint32_t first, uint32_t end, uint32_t words, bool advance,
                        uint32_t *output)
{
    if (words == 4)
        draw_blocks(*streams, first, end, 1, advance, output);
    else
        draw_blocks(*streams, first, end, 2, advance, output);
}

const Engine VARIANT(xorwow) = {start_xorwow, draw_xorwow};
const Engine VARIANT(mrg32k3a) = {start_mrg, draw_mrg};
const Engine VARIANT(philox) = {start_philox, draw_philox};
