/* twisters.c: the two Mersenne twisters. Their states are large, so their vectors run along one stream. */
#include "libs/curand/engines.h"

#include <curand_mtgp32.h>
#include <has_mtgp32.h>
#include <mt19937_jumps.h>
#include <string.h>

/* MT19937: Matsumoto and Nishimura, 1998. Stream n starts n * 2^1000 words into the seed's sequence. */

enum { MT_MIDDLE = 397, MT_DEGREE = 19937 };

static uint32_t twist(uint32_t oldest, uint32_t second, uint32_t middle)
{
    uint32_t joined = (oldest & 1U << 31) | (second & ~(1U << 31));
    return middle ^ joined >> 1 ^ (0x9908b0df & -(joined & 1));
}

static uint32_t temper(uint32_t word)
{
    word ^= word >> 11;
    word ^= word << 7 & 0x9d2c5680;
    word ^= word << 15 & 0xefc60000;
    return word ^ word >> 18;
}

/* Copies a state to `sequence`, and follows it with `count` more words. */
static void extend(const uint32_t *state, uint32_t *sequence, size_t count)
{
    memcpy(sequence, state, MT_WORDS * sizeof *state);
    for (size_t i = 0; i < count; i++)
        sequence[i + MT_WORDS] = twist(sequence[i], sequence[i + 1], sequence[i + MT_MIDDLE]);
}

/* Adds up the later states that the polynomial selects, as many words at a time as the registers hold. */
static void jump(uint32_t *state, const uint32_t *polynomial, uint32_t *sequence)
{
    enum { BLOCK = MT_WORDS / 12 << VARIANT_LEVEL };
    extend(state, sequence, MT_DEGREE);
    for (size_t block = 0; block < MT_WORDS; block += BLOCK) {
        uint32_t __attribute__((vector_size(16 << VARIANT_LEVEL))) sums[13] = {0}, term;
        for (size_t word = 0; word < MT_WORDS; word++)
            for (uint32_t bits = polynomial[word]; bits; bits &= bits - 1)
                __WARPCC_EACH (i, 13) {
                    memcpy(&term, &sequence[32 * word + __builtin_ctz(bits) + block + i * BLOCK / 13], sizeof term);
                    sums[i] ^= term;
                }
        memcpy(&state[block], sums, sizeof sums);
    }
}

static void start_mt19937(const Streams *streams, uint32_t first, uint32_t end, uint64_t turns, void *scratch)
{
    (void)turns;
    MtState state = {{streams->seed}};
    for (uint32_t i = 1; i < MT_WORDS; i++)
        state.words[i] = __warpcc_twister_seed_word(state.words[i - 1], i);
    for (uint32_t stream = first; stream < end; stream++) {
        for (uint32_t bits = stream == first ? first : 1; bits; bits &= bits - 1)
            jump(state.words, &mt19937_jumps[__builtin_ctz(bits) * MT_WORDS], scratch);
        ((MtState *)streams->states)[stream] = state;
    }
}

static void draw_mt19937(const Streams *streams, uint32_t first, uint32_t end, uint32_t words, bool advance,
                         uint32_t *output)
{
    for (uint32_t stream = first; stream < end; stream++, output += words) {
        uint32_t *state = ((MtState *)streams->states)[stream].words, sequence[2 * MT_WORDS];
        extend(state, sequence, MT_WORDS);
        for (int i = 0; i < MT_WORDS; i++)
            output[i] = temper(sequence[MT_WORDS + i]);
        if (advance)
            memcpy(state, &sequence[MT_WORDS], sizeof(MtState));
    }
}

#if WARPCC_MTGP32_SETS
#include <curand_mtgp32dc_p_11213.h>

static void start_mtgp32(const Streams *streams, uint32_t first, uint32_t end, uint64_t turns, void *scratch)
{
    (void)turns, (void)scratch;
    for (uint32_t stream = first; stream < end; stream++)
        mtgp32_init_state(((MtgpState *)streams->states)[stream].words, &mtgp32dc_params_fast_11213[stream],
                          __warpcc_mtgp_seed(streams->seed, stream));
}

static void draw_mtgp32(const Streams *streams, uint32_t first, uint32_t end, uint32_t words, bool advance,
                        uint32_t *output)
{
    for (uint32_t stream = first; stream < end; stream++, output += words) {
        const mtgp32_params_fast_t set = mtgp32dc_params_fast_11213[stream];
        uint32_t *old = ((MtgpState *)streams->states)[stream].words, *middle = old + set.pos, made[MTGP_GROUP];
        for (int i = 0; i < MTGP_GROUP; i++)
            made[i] = __warpcc_mtgp_word(&set, old[i], old[i + 1], middle[i]);
        for (int i = 0; i < MTGP_GROUP; i++)
            output[i] = made[i] ^ __warpcc_mtgp_tempering(set.tmp_tbl, middle[i - 1]);
        if (advance) {
            memcpy(old, old + MTGP_GROUP, (MTGP_WORDS - MTGP_GROUP) * sizeof *old);
            memcpy(old + MTGP_WORDS - MTGP_GROUP, made, sizeof made);
        }
    }
}

const Engine VARIANT(mtgp32) = {start_mtgp32, draw_mtgp32};
#endif

const Engine VARIANT(mt19937) = {start_mt19937, draw_mt19937};
