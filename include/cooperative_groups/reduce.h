/* reduce.h: combines a value from each thread of a group, and gives the result to all of them. */
#ifndef _COOPERATIVE_GROUPS_REDUCE_H
#define _COOPERATIVE_GROUPS_REDUCE_H

#include "../warpcc/group_operations.h"

#ifdef __CUDACC__

namespace cooperative_groups
{
template <unsigned _Size, class _Type, class _Operation>
__WARPCC_DEVICE _Type reduce(const __tile<_Size, false> &__group, _Type __value, _Operation __operation)
{
#pragma unroll
    for (unsigned __flip = _Size / 2; __flip > 0; __flip /= 2)
        __value = __operation(__value, __group.shfl_xor(__value, __flip));
    return __value;
}

template <unsigned _Size, class _Type, class _Operation>
__WARPCC_DEVICE _Type reduce(const __tile<_Size, true> &__group, _Type __value, _Operation __operation)
{
    return __group.__combine(cooperative_groups::reduce(__tile<32>(), __value, __operation), _Size / 32, __operation);
}

template <class _Type, class _Operation>
__WARPCC_DEVICE _Type reduce(const coalesced_group &__group, _Type __value, _Operation __operation)
{
    return __group.shfl(__detail::__scan_lanes(__group, __value, __operation), __group.size() - 1);
}

/* These are done when they return. */
template <class _Group, class _Cell, class _Type, class _Operation>
__WARPCC_DEVICE void reduce_update_async(const _Group &__group, _Cell &&__atomic, _Type __value, _Operation __operation)
{
    _Type __total = cooperative_groups::reduce(__group, __value, __operation);
    if (__group.thread_rank() == 0)
        __detail::__update(__atomic, __total, __operation);
}

template <class _Group, class _Cell, class _Type, class _Operation>
__WARPCC_DEVICE auto reduce_store_async(const _Group &__group, _Cell &&__atomic, _Type __value, _Operation __operation)
    -> decltype(__atomic.store(__value))
{
    _Type __total = cooperative_groups::reduce(__group, __value, __operation);
    if (__group.thread_rank() == 0)
        __atomic.store(__total);
}

template <class _Group, class _Result, class _Type, class _Operation>
__WARPCC_DEVICE void reduce_store_async(const _Group &__group, _Result *__result, _Type __value, _Operation __operation)
{
    _Type __total = cooperative_groups::reduce(__group, __value, __operation);
    if (__group.thread_rank() == 0)
        *__result = __total;
}
} // namespace cooperative_groups

#endif

#endif
