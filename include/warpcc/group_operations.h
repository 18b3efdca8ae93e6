/* group_operations.h: what cooperative groups reduce and scan with, and the scan that both build on. */
#ifndef WARPCC_GROUP_OPERATIONS_H
#define WARPCC_GROUP_OPERATIONS_H

#include "../cooperative_groups.h"

#ifdef __CUDACC__

namespace cooperative_groups
{
#define __WARPCC_OPERATION(name, result)                                                                               \
    template <class _Type> struct name {                                                                               \
        __WARPCC_METHOD _Type operator()(_Type __a, _Type __b) const { return result; }                                \
    };

__WARPCC_OPERATION(plus, __a + __b)
__WARPCC_OPERATION(less, __b < __a ? __b : __a)
__WARPCC_OPERATION(greater, __a < __b ? __b : __a)
__WARPCC_OPERATION(bit_and, (__a & __b))
__WARPCC_OPERATION(bit_or, __a | __b)
__WARPCC_OPERATION(bit_xor, __a ^ __b)

#undef __WARPCC_OPERATION

namespace __detail
{
/* For a group within one warp. The order of the steps is a GPU's, so that sums of floats are too. */
template <class _Group, class _Type, class _Operation>
__WARPCC_DEVICE _Type __scan_lanes(const _Group &__group, _Type __value, _Operation __operation)
{
#pragma unroll
    for (unsigned __delta = 1; __delta < 32; __delta *= 2) {
        _Type __earlier = __group.shfl_up(__value, __delta);
        if (__delta <= __group.thread_rank())
            __value = __operation(__value, __earlier);
    }
    return __value;
}

/* Combines a value into a cuda::atomic or cuda::atomic_ref, and returns what that held. Its methods' default order is
 * stronger than need be, but naming another would need libcu++. */
template <class _Cell, class _Type, class _Operation>
__WARPCC_DEVICE _Type __update(_Cell &__atomic, _Type __value, _Operation __operation)
{
    _Type __old = __atomic.load();
    while (!__atomic.compare_exchange_strong(__old, __operation(__old, __value))) {
    }
    return __old;
}

template <class _Cell, class _Type> __WARPCC_DEVICE _Type __update(_Cell &__atomic, _Type __value, plus<_Type>)
{
    return __atomic.fetch_add(__value);
}
} // namespace __detail
} // namespace cooperative_groups

#endif

#endif
