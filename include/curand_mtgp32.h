/* curand_mtgp32.h: MTGP32, of Saito and Matsumoto, "Variants of Mersenne Twister suitable for graphic processors",
 * 2013. It is C, which kernels and libcurand both compile. Each word comes from words at least 256 before it, so that
 * many threads can make one each at once. */
#ifndef CURAND_MTGP32_H
#define CURAND_MTGP32_H

#include "warpcc/random_engines.h"

#define CURAND_NUM_MTGP32_PARAMS 200
#define MTGPDC_MEXP 11213
#define MTGPDC_N 351
#define MTGPDC_FLOOR_2P 256
#define MTGPDC_PARAM_TABLE mtgp32dc_params_fast_11213
#define MTGP32_STATE_SIZE 1024
#define MTGP32_STATE_MASK (MTGP32_STATE_SIZE - 1)

typedef struct mtgp32_params_fast {
    int mexp, pos, sh1, sh2;
    unsigned tbl[16], tmp_tbl[16], flt_tmp_tbl[16], mask;
    unsigned char poly_sha1[21];
} mtgp32_params_fast_t;

typedef struct mtgp32_kernel_params {
    mtgp32_params_fast_t __sets[CURAND_NUM_MTGP32_PARAMS];
} mtgp32_kernel_params_t;

typedef struct curandStateMtgp32 {
    unsigned s[MTGP32_STATE_SIZE]; /* a ring, whose oldest word is at `offset` */
    int offset, pIdx;
    mtgp32_kernel_params_t *k;
} curandStateMtgp32_t;

__WARPCC_RANDOM void mtgp32_init_state(unsigned *__words, const mtgp32_params_fast_t *__set, unsigned __seed)
{
    unsigned __hidden = __set->tbl[4] ^ __set->tbl[8] << 16, __folded = __hidden + (__hidden >> 16);
    unsigned __filler = ((__folded + (__folded >> 8)) & 255) * 0x01010101U;
    __words[0] = __seed;
    for (unsigned __i = 1; __i < MTGPDC_N; __i++)
        __words[__i] = (__i == 1 ? __hidden : __filler) ^ __warpcc_twister_seed_word(__words[__i - 1], __i);
}

/* The seed of one of several generators. */
__WARPCC_RANDOM unsigned __warpcc_mtgp_seed(unsigned long long __seed, unsigned __index)
{
    return (unsigned)(__seed ^ __seed >> 32) + __index + 1;
}

/* The word after the MTGPDC_N that start with `__oldest`. `__middle` is `pos` after that. */
__WARPCC_RANDOM unsigned __warpcc_mtgp_word(const mtgp32_params_fast_t *__set, unsigned __oldest, unsigned __second,
                                            unsigned __middle)
{
    unsigned __joined = (__oldest & __set->mask) ^ __second;
    unsigned __mixed = __joined ^ __joined << __set->sh1 ^ __middle >> __set->sh2;
    return __mixed ^ __set->tbl[__mixed % 16];
}

/* The entry of a tempering table, from the word before `__middle`. */
__WARPCC_RANDOM unsigned __warpcc_mtgp_tempering(const unsigned *__table, unsigned __word)
{
    __word ^= __word >> 16;
    return __table[(__word ^ __word >> 8) % 16];
}

#endif
