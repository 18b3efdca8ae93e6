/* scan.h: gives each thread of a group the combination of the values up to its own. */
#ifndef _COOPERATIVE_GROUPS_SCAN_H
#define _COOPERATIVE_GROUPS_SCAN_H

#include "../warpcc/group_operations.h"

#ifdef __CUDACC__

namespace cooperative_groups
{
namespace __detail
{
/* An exclusive scan leaves the first thread's result to its caller. */
template <class _Group, class _Type, class _Operation>
__WARPCC_DEVICE auto __scan(const _Group &__group, _Type __value, _Operation __operation, bool __exclusive)
    -> decltype(__group.shfl_up(__value, 1))
{
    _Type __inclusive = __scan_lanes(__group, __value, __operation);
    return __exclusive ? __group.shfl_up(__inclusive, 1) : __inclusive;
}

template <unsigned _Size, class _Type, class _Operation>
__WARPCC_DEVICE _Type __scan(const __tile<_Size, true> &__group, _Type __value, _Operation __operation,
                             bool __exclusive)
{
    __tile<32> __warp;
    _Type __inclusive = __scan_lanes(__warp, __value, __operation);
    _Type __in_warp = __exclusive ? __warp.shfl_up(__inclusive, 1) : __inclusive;
    _Type __before = __group.__combine(__inclusive, max(__group.thread_rank() / 32, 1U), __operation);
    if (__group.thread_rank() < 32)
        return __in_warp;
    return __exclusive && __warp.thread_rank() == 0 ? __before : __operation(__before, __in_warp);
}

/* Combines the `__total` of the group's last thread into the atomic, and tells all threads what that held. */
template <class _Group, class _Cell, class _Type, class _Operation>
__WARPCC_DEVICE _Type __claim(const _Group &__group, _Cell &__atomic, _Type __total, _Operation __operation)
{
    if (__group.thread_rank() == __group.size() - 1)
        __total = __detail::__update(__atomic, __total, __operation);
    return __group.shfl(__total, __group.size() - 1);
}
} // namespace __detail

template <class _Group, class _Type, class _Operation = plus<_Type>>
__WARPCC_DEVICE _Type inclusive_scan(const _Group &__group, _Type __value, _Operation __operation = {})
{
    return __detail::__scan(__group, __value, __operation, false);
}

template <class _Group, class _Type, class _Operation = plus<_Type>>
__WARPCC_DEVICE _Type exclusive_scan(const _Group &__group, _Type __value, _Operation __operation = {})
{
    _Type __before = __detail::__scan(__group, __value, __operation, true);
    return __group.thread_rank() == 0 ? _Type() : __before;
}

/* These start from the atomic's value, and leave the group's total combined into it. */
template <class _Group, class _Cell, class _Type, class _Operation = plus<_Type>>
__WARPCC_DEVICE _Type inclusive_scan_update(const _Group &__group, _Cell &&__atomic, _Type __value,
                                            _Operation __operation = {})
{
    _Type __own = __detail::__scan(__group, __value, __operation, false);
    return __operation(__detail::__claim(__group, __atomic, __own, __operation), __own);
}

template <class _Group, class _Cell, class _Type, class _Operation = plus<_Type>>
__WARPCC_DEVICE _Type exclusive_scan_update(const _Group &__group, _Cell &&__atomic, _Type __value,
                                            _Operation __operation = {})
{
    bool __is_first = __group.thread_rank() == 0;
    _Type __before = __detail::__scan(__group, __value, __operation, true);
    _Type __start =
        __detail::__claim(__group, __atomic, __is_first ? __value : (_Type)__operation(__before, __value), __operation);
    return __is_first ? __start : (_Type)__operation(__start, __before);
}
} // namespace cooperative_groups

#endif

#endif
