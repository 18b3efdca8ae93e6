/* random_states.h: the states of cuRAND's device API, with curand_init, skipahead and curand for each.
 * Programs copy states and look inside them, so their members are NVIDIA's. */
#ifndef WARPCC_RANDOM_STATES_H
#define WARPCC_RANDOM_STATES_H

#include "../curand.h"
#include "random_engines.h"

/* The second number of a normal pair waits here for the next call. A flag says which function left it. */
#define __WARPCC_SPARE_NORMALS                                                                                         \
    int boxmuller_flag, boxmuller_flag_double;                                                                         \
    float boxmuller_extra;                                                                                             \
    __align__(8) double boxmuller_extra_double; /* on i386 too */

typedef struct curandStateXORWOW {
    unsigned d, v[5];
    __WARPCC_SPARE_NORMALS
} curandStateXORWOW_t, curandState_t, curandState;

typedef struct curandStateMRG32k3a {
    unsigned s1[3], s2[3];
    __WARPCC_SPARE_NORMALS
} curandStateMRG32k3a_t;

typedef struct curandStatePhilox4_32_10 {
    uint4 ctr, output;
    uint2 key;
    unsigned STATE; /* how much of `output` has been used */
    __WARPCC_SPARE_NORMALS
} curandStatePhilox4_32_10_t;

#undef __WARPCC_SPARE_NORMALS

template <class _State> __WARPCC_RANDOM void __warpcc_drop_spares(_State *__state)
{
    __state->boxmuller_flag = __state->boxmuller_flag_double = 0;
    __state->boxmuller_extra_double = __state->boxmuller_extra = 0;
}

/* XORWOW */

__WARPCC_RANDOM unsigned curand(curandStateXORWOW *__state) { return __warpcc_xorwow_next(__state->v, &__state->d); }

/* Those that skip work on a copy, which stays in registers where the state itself is in memory. */
__WARPCC_RANDOM void skipahead(unsigned long long __n, curandStateXORWOW *__state)
{
    curandStateXORWOW __copy = *__state;
    __warpcc_xorwow_skip(__copy.v, &__copy.d, __n);
    *__state = __copy;
}

__WARPCC_RANDOM void skipahead_sequence(unsigned long long __n, curandStateXORWOW *__state)
{
    curandStateXORWOW __copy = *__state;
    __warpcc_xorwow_skip_subsequences(__copy.v, __n);
    *__state = __copy;
}

__WARPCC_RANDOM void curand_init(unsigned long long __seed, unsigned long long __subsequence,
                                 unsigned long long __offset, curandStateXORWOW *__state)
{
    curandStateXORWOW __new;
    __warpcc_drop_spares(&__new);
    __warpcc_xorwow_seed(__new.v, &__new.d, __seed);
    skipahead_sequence(__subsequence, &__new);
    skipahead(__offset, &__new);
    *__state = __new;
}

/* MRG32k3a */

__WARPCC_RANDOM double curand_MRG32k3a(curandStateMRG32k3a *__state)
{
    return __warpcc_mrg_next(__state->s1, __state->s2);
}

__WARPCC_RANDOM unsigned curand(curandStateMRG32k3a *__state)
{
    return __warpcc_mrg_bits(__warpcc_mrg_next(__state->s1, __state->s2));
}

#define __WARPCC_MRG_SKIP(name, jumps)                                                                                 \
    __WARPCC_RANDOM void name(unsigned long long __n, curandStateMRG32k3a *__state)                                    \
    {                                                                                                                  \
        curandStateMRG32k3a __copy = *__state;                                                                         \
        __warpcc_mrg_skip(__copy.s1, __copy.s2, __n, jumps());                                                         \
        *__state = __copy;                                                                                             \
    }

__WARPCC_MRG_SKIP(skipahead, __warpcc_mrg_jumps_0)
__WARPCC_MRG_SKIP(skipahead_subsequence, __warpcc_mrg_jumps_76)
__WARPCC_MRG_SKIP(skipahead_sequence, __warpcc_mrg_jumps_127)

#undef __WARPCC_MRG_SKIP

__WARPCC_RANDOM void curand_init(unsigned long long __seed, unsigned long long __subsequence,
                                 unsigned long long __offset, curandStateMRG32k3a *__state)
{
    curandStateMRG32k3a __new;
    __warpcc_drop_spares(&__new);
    __warpcc_mrg_seed(__new.s1, __new.s2, __seed);
    skipahead_subsequence(__subsequence, &__new);
    skipahead(__offset, &__new);
    *__state = __new;
}

/* Philox. The low half of its counter counts blocks of four numbers, and the high half subsequences. */

__WARPCC_RANDOM uint4 curand_Philox4x32_10(uint4 __counter, uint2 __key)
{
    unsigned __words[4] = {__counter.x, __counter.y, __counter.z, __counter.w};
    __warpcc_philox(__words, (unsigned long long)__key.y << 32 | __key.x);
    return make_uint4(__words[0], __words[1], __words[2], __words[3]);
}

__WARPCC_RANDOM bool __warpcc_add_carries(unsigned &__low, unsigned &__high, unsigned long long __n)
{
    unsigned long long __sum = ((unsigned long long)__high << 32 | __low) + __n;
    __low = (unsigned)__sum;
    __high = (unsigned)(__sum >> 32);
    return __sum < __n;
}

__WARPCC_RANDOM void __warpcc_philox_move(curandStatePhilox4_32_10 *__state, unsigned long long __subsequences,
                                          unsigned long long __blocks)
{
    uint4 __counter = __state->ctr;
    __subsequences += __warpcc_add_carries(__counter.x, __counter.y, __blocks);
    __warpcc_add_carries(__counter.z, __counter.w, __subsequences);
    __state->ctr = __counter;
    __state->output = curand_Philox4x32_10(__counter, __state->key);
}

__WARPCC_RANDOM unsigned __warpcc_choose(unsigned __index, unsigned __a, unsigned __b, unsigned __c, unsigned __d)
{
    unsigned __first = __index & 1 ? __b : __a, __second = __index & 1 ? __d : __c;
    return __index & 2 ? __second : __first;
}

__WARPCC_RANDOM unsigned curand(curandStatePhilox4_32_10 *__state)
{
    uint4 __block = __state->output;
    unsigned __used = __state->STATE;
    __state->STATE = (__used + 1) % 4;
    if (__used == 3)
        __warpcc_philox_move(__state, 0, 1);
    return __warpcc_choose(__used, __block.x, __block.y, __block.z, __block.w);
}

__WARPCC_RANDOM uint4 curand4(curandStatePhilox4_32_10 *__state)
{
    uint4 __old = __state->output;
    __warpcc_philox_move(__state, 0, 1);
    uint4 __new = __state->output;
    unsigned __used = __state->STATE;
    return make_uint4(__warpcc_choose(__used, __old.x, __old.y, __old.z, __old.w),
                      __warpcc_choose(__used, __old.y, __old.z, __old.w, __new.x),
                      __warpcc_choose(__used, __old.z, __old.w, __new.x, __new.y),
                      __warpcc_choose(__used, __old.w, __new.x, __new.y, __new.z));
}

__WARPCC_RANDOM void skipahead(unsigned long long __n, curandStatePhilox4_32_10 *__state)
{
    unsigned __used = __state->STATE + (unsigned)(__n % 4);
    __state->STATE = __used % 4;
    __warpcc_philox_move(__state, 0, __n / 4 + __used / 4);
}

__WARPCC_RANDOM void skipahead_sequence(unsigned long long __n, curandStatePhilox4_32_10 *__state)
{
    __warpcc_philox_move(__state, __n, 0);
}

__WARPCC_RANDOM void curand_init(unsigned long long __seed, unsigned long long __subsequence,
                                 unsigned long long __offset, curandStatePhilox4_32_10 *__state)
{
    __warpcc_drop_spares(__state);
    __state->key = make_uint2((unsigned)__seed, (unsigned)(__seed >> 32));
    __state->ctr = make_uint4(0, 0, 0, 0);
    __state->STATE = (unsigned)(__offset % 4);
    __warpcc_philox_move(__state, __subsequence, __offset / 4);
}

/* Sobol. `i` is the index of the next point, `x` that point, and `c` the constant that scrambles every point. */

#define __WARPCC_SOBOL_STATE(State, bits, Word)                                                                        \
    typedef struct State {                                                                                             \
        Word i, x, c, direction_vectors[bits];                                                                         \
    } State##_t;                                                                                                       \
    __WARPCC_RANDOM Word curand(State *__state)                                                                        \
    {                                                                                                                  \
        Word __point = __state->x;                                                                                     \
        __state->x ^= __warpcc_sobol##bits##_change(__state->direction_vectors, __state->i++);                         \
        return __point;                                                                                                \
    }                                                                                                                  \
    __WARPCC_RANDOM void skipahead(Word __n, State *__state)                                                           \
    {                                                                                                                  \
        __state->i += __n;                                                                                             \
        __state->x = __state->c ^ __warpcc_sobol##bits##_point(__state->direction_vectors, __state->i);                \
    }                                                                                                                  \
    __WARPCC_RANDOM void __warpcc_sobol_init(const Word *__directions, Word __constant, Word __offset, State *__state) \
    {                                                                                                                  \
        for (int __bit = 0; __bit < bits; __bit++)                                                                     \
            __state->direction_vectors[__bit] = __directions[__bit];                                                   \
        __state->i = 0;                                                                                                \
        __state->c = __constant;                                                                                       \
        skipahead(__offset, __state);                                                                                  \
    }

#define __WARPCC_SOBOL_STATES(bits, Word)                                                                              \
    __WARPCC_SOBOL_STATE(curandStateSobol##bits, bits, Word)                                                           \
    __WARPCC_SOBOL_STATE(curandStateScrambledSobol##bits, bits, Word)                                                  \
    __WARPCC_RANDOM void curand_init(const Word *__directions, Word __offset, curandStateSobol##bits *__state)         \
    {                                                                                                                  \
        __warpcc_sobol_init(__directions, 0, __offset, __state);                                                       \
    }                                                                                                                  \
    __WARPCC_RANDOM void curand_init(const Word *__directions, Word __constant, Word __offset,                         \
                                     curandStateScrambledSobol##bits *__state)                                         \
    {                                                                                                                  \
        __warpcc_sobol_init(__directions, __constant, __offset, __state);                                              \
    }

__WARPCC_SOBOL_STATES(32, unsigned)
__WARPCC_SOBOL_STATES(64, unsigned long long)

#undef __WARPCC_SOBOL_STATES
#undef __WARPCC_SOBOL_STATE

#endif
