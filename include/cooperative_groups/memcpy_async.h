/* memcpy_async.h: a group copies memory together. Each thread's share is done when its call returns. */
#ifndef _COOPERATIVE_GROUPS_MEMCPY_ASYNC
#define _COOPERATIVE_GROUPS_MEMCPY_ASYNC

#include "../cooperative_groups.h"

#ifdef __CUDACC__

namespace cooperative_groups
{
namespace __detail
{
template <class _Unit, class _Group>
__WARPCC_DEVICE void __copy(const _Group &__group, void *__to, const void *__from, size_t __bytes)
{
    typedef _Unit __attribute__((may_alias)) _Any;
    for (size_t __i = __group.thread_rank(); __i < __bytes / sizeof(_Unit); __i += __group.size())
        ((_Any *)__to)[__i] = ((const _Any *)__from)[__i];
}
} // namespace __detail

template <class _Group, class _Size>
__WARPCC_DEVICE void memcpy_async(const _Group &__group, void *__to, const void *__from, const _Size &__bytes)
{
    if (((size_t)__to | (size_t)__from | (size_t)__bytes) % sizeof(unsigned) == 0)
        __detail::__copy<unsigned>(__group, __to, __from, __bytes);
    else
        __detail::__copy<char>(__group, __to, __from, __bytes);
}

/* Counts in elements, and copies as many as both sides have. */
template <class _Group, class _Type, class _ToCount, class _FromCount>
__WARPCC_DEVICE void memcpy_async(const _Group &__group, _Type *__to, const _ToCount &__to_count, const _Type *__from,
                                  const _FromCount &__from_count)
{
    cooperative_groups::memcpy_async(__group, __to, __from,
                                     min((size_t)__to_count, (size_t)__from_count) * sizeof(_Type));
}

template <class _Group> __WARPCC_DEVICE void wait(const _Group &__group) { __group.sync(); }
template <unsigned _Stages, class _Group> __WARPCC_DEVICE void wait_prior(const _Group &__group) { __group.sync(); }
} // namespace cooperative_groups

#endif

#endif
