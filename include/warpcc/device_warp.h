/* device_warp.h: shuffles, votes, match and reduce. */
#ifndef WARPCC_DEVICE_WARP_H
#define WARPCC_DEVICE_WARP_H

extern "C" __device__ unsigned __warpcc_match_all(unsigned __mask, unsigned long long __value);

__WARPCC_DEVICE void __syncwarp(unsigned __mask = 0xffffffff) { __nvvm_bar_warp_sync(__mask); }
__WARPCC_DEVICE unsigned __activemask() { return __nvvm_activemask(); }

__WARPCC_DEVICE int __all_sync(unsigned __mask, int __vote) { return __nvvm_vote_all_sync(__mask, __vote); }
__WARPCC_DEVICE int __any_sync(unsigned __mask, int __vote) { return __nvvm_vote_any_sync(__mask, __vote); }
__WARPCC_DEVICE int __uni_sync(unsigned __mask, int __vote) { return __nvvm_vote_uni_sync(__mask, __vote); }
__WARPCC_DEVICE unsigned __ballot_sync(unsigned __mask, int __vote) { return __nvvm_vote_ballot_sync(__mask, __vote); }

/* PTX packs a segment's width and the last lane that may be read into one operand. */
#define __WARPCC_SHUFFLE_MODE(mode, last_lane)                                                                         \
    struct __warpcc_##mode {                                                                                           \
        __WARPCC_DEVICE unsigned __shuffle(unsigned __mask, unsigned __word, int __lane, int __width)                  \
        {                                                                                                              \
            return __nvvm_shfl_sync_##mode##_i32(__mask, __word, __lane, (32 - __width) << 8 | (last_lane));           \
        }                                                                                                              \
    };

__WARPCC_SHUFFLE_MODE(idx, 31)
__WARPCC_SHUFFLE_MODE(up, 0)
__WARPCC_SHUFFLE_MODE(down, 31)
__WARPCC_SHUFFLE_MODE(bfly, 31)

/* Shuffles a value of any type, a word at a time. */
template <class _Mode, class _Type>
__WARPCC_DEVICE _Type __warpcc_shuffle_value(unsigned __mask, _Type __value, int __lane, int __width)
{
    unsigned __words[(sizeof __value + 3) / 4] = {};
    __builtin_memcpy(__words, (const void *)&__value, sizeof __value);
#pragma unroll
    for (unsigned __i = 0; __i < sizeof __words / 4; __i++)
        __words[__i] = _Mode::__shuffle(__mask, __words[__i], __lane, __width);
    __builtin_memcpy((void *)&__value, __words, sizeof __value);
    return __value;
}

/* The forms without _sync, from before CUDA 9, involve whichever lanes are active. */
#define __WARPCC_SHUFFLE(name, mode, Type, Lane)                                                                       \
    __WARPCC_UNLESS_DEFINED __WARPCC_DEVICE Type name(Type __value, Lane __lane, int __width = 32)                     \
    {                                                                                                                  \
        return __warpcc_shuffle_value<__warpcc_##mode>(__activemask(), __value, __lane, __width);                      \
    }                                                                                                                  \
    __WARPCC_DEVICE Type name##_sync(unsigned __mask, Type __value, Lane __lane, int __width = 32)                     \
    {                                                                                                                  \
        return __warpcc_shuffle_value<__warpcc_##mode>(__mask, __value, __lane, __width);                              \
    }

#define __WARPCC_SHUFFLES(Type)                                                                                        \
    __WARPCC_SHUFFLE(__shfl, idx, Type, int)                                                                           \
    __WARPCC_SHUFFLE(__shfl_up, up, Type, unsigned)                                                                    \
    __WARPCC_SHUFFLE(__shfl_down, down, Type, unsigned)                                                                \
    __WARPCC_SHUFFLE(__shfl_xor, bfly, Type, int)

#define __WARPCC_EXCHANGES(Type, Bits, match_any)                                                                      \
    __WARPCC_SHUFFLES(Type)                                                                                            \
    __WARPCC_DEVICE unsigned __match_any_sync(unsigned __mask, Type __value)                                           \
    {                                                                                                                  \
        return match_any(__mask, __builtin_bit_cast(Bits, __value));                                                   \
    }                                                                                                                  \
    __WARPCC_DEVICE unsigned __match_all_sync(unsigned __mask, Type __value, int *__all_match)                         \
    {                                                                                                                  \
        unsigned __lanes = __warpcc_match_all(__mask, __builtin_bit_cast(Bits, __value));                              \
        *__all_match = __lanes != 0;                                                                                   \
        return __lanes;                                                                                                \
    }

__WARPCC_EXCHANGES(int, unsigned, __nvvm_match_any_sync_i32)
__WARPCC_EXCHANGES(unsigned, unsigned, __nvvm_match_any_sync_i32)
__WARPCC_EXCHANGES(float, unsigned, __nvvm_match_any_sync_i32)
__WARPCC_EXCHANGES(long, unsigned long, __nvvm_match_any_sync_i64)
__WARPCC_EXCHANGES(unsigned long, unsigned long, __nvvm_match_any_sync_i64)
__WARPCC_EXCHANGES(long long, unsigned long long, __nvvm_match_any_sync_i64)
__WARPCC_EXCHANGES(unsigned long long, unsigned long long, __nvvm_match_any_sync_i64)
__WARPCC_EXCHANGES(double, unsigned long long, __nvvm_match_any_sync_i64)

#define __WARPCC_REDUCE(name, Type, operation)                                                                         \
    __WARPCC_DEVICE Type name(unsigned __mask, Type __value) { return __nvvm_redux_sync_##operation(__value, __mask); }

__WARPCC_REDUCE(__reduce_add_sync, int, add)
__WARPCC_REDUCE(__reduce_min_sync, int, min)
__WARPCC_REDUCE(__reduce_max_sync, int, max)
__WARPCC_REDUCE(__reduce_add_sync, unsigned, add)
__WARPCC_REDUCE(__reduce_min_sync, unsigned, umin)
__WARPCC_REDUCE(__reduce_max_sync, unsigned, umax)
__WARPCC_REDUCE(__reduce_and_sync, unsigned, and)
__WARPCC_REDUCE(__reduce_or_sync, unsigned, or)
__WARPCC_REDUCE(__reduce_xor_sync, unsigned, xor)

#undef __WARPCC_REDUCE
#undef __WARPCC_EXCHANGES
#undef __WARPCC_SHUFFLE_MODE

#endif
