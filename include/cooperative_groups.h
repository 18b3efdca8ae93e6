/* cooperative_groups.h: groups of threads as values: the grid, a block, tiles, and whichever lanes are together. */
#ifndef _COOPERATIVE_GROUPS_H_
#define _COOPERATIVE_GROUPS_H_

#ifdef __CUDACC__

#define __WARPCC_METHOD __device__ __forceinline__ __attribute__((nodebug))

extern "C" __device__ unsigned __warpcc_thread_rank(void) __attribute__((const));
extern "C" __device__ unsigned *__warpcc_grid_word(void);
extern "C" __device__ unsigned __warpcc_compress(unsigned __bits, unsigned __mask) __attribute__((const));

#include "warpcc/groups.h"

#include "warpcc/group_tiles.h"

namespace cooperative_groups
{
template <class _Group> __WARPCC_DEVICE void sync(const _Group &__group) { __group.sync(); }
template <class _Group> __WARPCC_DEVICE void synchronize(const _Group &__group) { __group.sync(); }

template <class _Group> __WARPCC_DEVICE auto thread_rank(const _Group &__group) -> decltype(__group.thread_rank())
{
    return __group.thread_rank();
}

template <class _Group> __WARPCC_DEVICE auto group_size(const _Group &__group) -> decltype(__group.num_threads())
{
    return __group.num_threads();
}

template <class _Group, class _Function, class... _Arguments>
__WARPCC_DEVICE void invoke_one(const _Group &__group, _Function &&__function, _Arguments &&...__arguments)
{
    if (__group.thread_rank() == 0)
        __function(static_cast<_Arguments &&>(__arguments)...);
}

template <class _Group, class _Function, class... _Arguments>
__WARPCC_DEVICE auto invoke_one_broadcast(const _Group &__group, _Function &&__function, _Arguments &&...__arguments)
    -> __decay(decltype(__function(static_cast<_Arguments &&>(__arguments)...)))
{
    __decay(decltype(__function(static_cast<_Arguments &&>(__arguments)...))) __result{};
    if (__group.thread_rank() == 0)
        __result = __function(static_cast<_Arguments &&>(__arguments)...);
    return __group.shfl(__result, 0);
}
} // namespace cooperative_groups

#endif

#endif
