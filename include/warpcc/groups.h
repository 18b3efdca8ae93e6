/* groups.h: the cooperative groups whose size is known only at run time. */
#ifndef WARPCC_GROUPS_H
#define WARPCC_GROUPS_H

namespace cooperative_groups
{
namespace __detail
{
template <class _Integer> __WARPCC_DEVICE _Integer __volume(dim3 __size)
{
    return (_Integer)__size.x * __size.y * __size.z;
}

__WARPCC_DEVICE unsigned long long __block_rank()
{
    return ((unsigned long long)blockIdx.z * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x;
}

/* A barrier for `__parties` callers, one of which is the `__first`. Their arrivals add up to the top bit, so it flips
 * with the last of them and the counter is ready for the next round. */
// NOLINTNEXTLINE(readability-non-const-parameter): the builtin writes through it
__WARPCC_DEVICE unsigned __arrive(unsigned *__counter, unsigned __parties, bool __first)
{
    return __atomic_fetch_add(__counter, __first ? 0x80000000 - (__parties - 1) : 1, __ATOMIC_ACQ_REL);
}

__WARPCC_DEVICE void __await(const unsigned *__counter, unsigned __arrival)
{
    while (!((__atomic_load_n(__counter, __ATOMIC_ACQUIRE) ^ __arrival) >> 31))
        __nanosleep(0);
}

/* Outside a cooperative launch this is a fault, as on a GPU. */
__WARPCC_DEVICE unsigned __arrive_grid()
{
    if (!__warpcc_grid_word())
        __trap();
    __syncthreads();
    return __warpcc_thread_rank() == 0
               ? __arrive(__warpcc_grid_word(), __volume<unsigned>(gridDim), __block_rank() == 0)
               : 0;
}

__WARPCC_DEVICE void __await_grid(unsigned __arrival)
{
    if (__warpcc_thread_rank() == 0)
        __await(__warpcc_grid_word(), __arrival);
    __syncthreads();
}

/* The counter of the calling thread's tile of `__size` > 32 threads: the tiles of all sizes form a binary tree. */
__WARPCC_METHOD unsigned *__tile_counter(unsigned __size)
{
    __shared__ unsigned __counters[32];
    return &__counters[(1024 + __warpcc_thread_rank()) / __size];
}

__WARPCC_DEVICE void __sync_warps(unsigned __size)
{
    __syncwarp();
    if (__warpcc_thread_rank() % 32 == 0)
        __await(__tile_counter(__size),
                __arrive(__tile_counter(__size), __size / 32, __warpcc_thread_rank() % __size == 0));
    __syncwarp();
}
} // namespace __detail

/* Any group. A program nearly always lets the compiler see which kind it is, and then pays for no choice. */
class thread_group
{
  public:
    __WARPCC_METHOD unsigned long long size() const { return num_threads(); }

    __WARPCC_METHOD unsigned long long num_threads() const
    {
        return __kind == __grid ? __detail::__volume<unsigned long long>(gridDim) * __threads : __threads;
    }

    __WARPCC_METHOD unsigned long long thread_rank() const
    {
        return __kind == __grid ? __detail::__block_rank() * __threads + __rank : __rank;
    }

    __WARPCC_METHOD void sync() const
    {
        switch (__kind) {
        case __lanes: __syncwarp(__mask); break;
        case __warps: __detail::__sync_warps(__threads); break;
        case __whole_block: __syncthreads(); break;
        case __grid: __detail::__await_grid(__detail::__arrive_grid()); break;
        }
    }

    enum _Kind { __lanes, __warps, __whole_block, __grid };

    _Kind __kind;
    unsigned __threads, __rank; /* for the grid, those of the block */
    unsigned __mask;            /* the group's lanes in this warp */

  protected:
    __WARPCC_METHOD thread_group(_Kind __which, unsigned __size, unsigned __own_rank, unsigned __own_lanes = ~0U)
        : __kind(__which), __threads(__size), __rank(__own_rank), __mask(__own_lanes)
    {
    }
};

class thread_block : public thread_group
{
  public:
    struct arrival_token {
    };

    __WARPCC_METHOD thread_block() : thread_group(__whole_block, size(), thread_rank()) {}

    __WARPCC_DEVICE unsigned size() { return num_threads(); }
    __WARPCC_DEVICE unsigned num_threads() { return __detail::__volume<unsigned>(blockDim); }
    __WARPCC_DEVICE unsigned thread_rank() { return __warpcc_thread_rank(); }
    __WARPCC_DEVICE dim3 group_index() { return blockIdx; }
    __WARPCC_DEVICE dim3 thread_index() { return threadIdx; }
    __WARPCC_DEVICE dim3 group_dim() { return blockDim; }
    __WARPCC_DEVICE dim3 dim_threads() { return blockDim; }
    __WARPCC_DEVICE void sync() { __syncthreads(); }
    __WARPCC_DEVICE arrival_token barrier_arrive() { return {}; }
    __WARPCC_DEVICE void barrier_wait(arrival_token &&) { __syncthreads(); }
};

class grid_group : public thread_group
{
  public:
    typedef unsigned arrival_token;

    __WARPCC_METHOD grid_group() : thread_group(__grid, thread_block::size(), thread_block::thread_rank()) {}

    __WARPCC_DEVICE bool is_valid() { return __warpcc_grid_word(); }
    __WARPCC_DEVICE unsigned long long num_blocks() { return __detail::__volume<unsigned long long>(gridDim); }
    __WARPCC_DEVICE unsigned long long block_rank() { return __detail::__block_rank(); }
    __WARPCC_DEVICE dim3 block_index() { return blockIdx; }
    __WARPCC_DEVICE dim3 group_dim() { return gridDim; }
    __WARPCC_DEVICE dim3 dim_blocks() { return gridDim; }
    __WARPCC_DEVICE arrival_token barrier_arrive() { return __detail::__arrive_grid(); }
    __WARPCC_DEVICE void barrier_wait(arrival_token &&__arrival) { __detail::__await_grid(__arrival); }
    __WARPCC_DEVICE void sync() { barrier_wait(barrier_arrive()); }

    __WARPCC_DEVICE dim3 dim_threads()
    {
        return dim3(gridDim.x * blockDim.x, gridDim.y * blockDim.y, gridDim.z * blockDim.z);
    }

    __WARPCC_DEVICE dim3 thread_index()
    {
        return dim3(blockIdx.x * blockDim.x + threadIdx.x, blockIdx.y * blockDim.y + threadIdx.y,
                    blockIdx.z * blockDim.z + threadIdx.z);
    }
};

/* What tiles and coalesced groups share: a place among their siblings, and votes. `_Self` turns a mask of lanes into
 * one of ranks. */
template <class _Self> class __lane_group : public thread_group
{
  public:
    __WARPCC_METHOD unsigned meta_group_rank() const { return __meta_rank; }
    __WARPCC_METHOD unsigned meta_group_size() const { return __meta_size; }
    __WARPCC_METHOD int any(int __vote) const { return __any_sync(__mask, __vote); }
    __WARPCC_METHOD int all(int __vote) const { return __all_sync(__mask, __vote); }
    __WARPCC_METHOD unsigned ballot(int __vote) const { return __ranks(__ballot_sync(__mask, __vote)); }

    template <class _Type> __WARPCC_METHOD unsigned match_any(_Type __value) const
    {
        return __ranks(__match_any_sync(__mask, __value));
    }

    template <class _Type> __WARPCC_METHOD unsigned match_all(_Type __value, int &__all_match) const
    {
        return __ranks(__match_all_sync(__mask, __value, &__all_match));
    }

    unsigned __meta_rank = 0, __meta_size = 1;

  private:
    friend _Self;

    __WARPCC_METHOD __lane_group(_Kind __which, unsigned __size, unsigned __own_rank, unsigned __own_lanes)
        : thread_group(__which, __size, __own_rank, __own_lanes)
    {
    }

    __WARPCC_METHOD unsigned __ranks(unsigned __found) const
    {
        return static_cast<const _Self *>(this)->__to_ranks(__found & __mask);
    }
};

class coalesced_group : public __lane_group<coalesced_group>
{
  public:
    __WARPCC_METHOD explicit coalesced_group(unsigned __members, unsigned __sibling = 0, unsigned __siblings = 1)
        : __lane_group(__lanes, __popc(__members), __popc(__members & __nvvm_read_ptx_sreg_lanemask_lt()), __members)
    {
        __meta_rank = __sibling;
        __meta_size = __siblings;
    }

    __WARPCC_METHOD unsigned size() const { return __threads; }
    __WARPCC_METHOD unsigned num_threads() const { return __threads; }
    __WARPCC_METHOD unsigned thread_rank() const { return __rank; }

    template <class _Type> __WARPCC_METHOD _Type shfl(_Type __value, unsigned __source) const
    {
        return __warpcc_shuffle_value<__warpcc_idx>(__mask, __value, __fns(__mask, 0, __source + 1), 32);
    }

    template <class _Type> __WARPCC_METHOD _Type shfl_up(_Type __value, unsigned __delta) const
    {
        return shfl(__value, __delta <= __rank ? __rank - __delta : __rank);
    }

    template <class _Type> __WARPCC_METHOD _Type shfl_down(_Type __value, unsigned __delta) const
    {
        return shfl(__value, __delta < __threads - __rank ? __rank + __delta : __rank);
    }

    __WARPCC_METHOD unsigned __to_ranks(unsigned __found) const { return __warpcc_compress(__found, __mask); }
};

/* Tiles of several warps once needed this. */
template <unsigned _BlockSize = 1024> struct block_tile_memory {
};

__WARPCC_DEVICE thread_block this_thread_block() { return thread_block(); }
template <unsigned _Size> __WARPCC_DEVICE thread_block this_thread_block(block_tile_memory<_Size> &)
{
    return thread_block();
}
__WARPCC_DEVICE grid_group this_grid() { return grid_group(); }
__WARPCC_DEVICE coalesced_group coalesced_threads() { return coalesced_group(__activemask()); }

/* `__size` is a power of two up to 32. */
__WARPCC_DEVICE coalesced_group tiled_partition(const thread_group &__parent, unsigned __size)
{
    unsigned __first = __parent.__rank & -__size, __count = min(__size, __parent.__threads - __first);
    unsigned __members = ~0U >> (32 - __count) << __first % 32;
    if (__parent.__mask != ~0U) {
        unsigned __lowest = __fns(__parent.__mask, 0, __first + 1),
                 __highest = __fns(__parent.__mask, __lowest, __count);
        __members = __parent.__mask & ~0U << __lowest & ~0U >> (31 - __highest);
    }
    return coalesced_group(__members, __first / __size, (__parent.__threads + __size - 1) / __size);
}

template <class _Group, class _Label>
__WARPCC_DEVICE coalesced_group labeled_partition(const _Group &__parent, _Label __label)
{
    unsigned __members = __match_any_sync(__parent.__mask, (unsigned long long)__label);
    unsigned __leader = __members & -__members;
    unsigned __leaders = __ballot_sync(__parent.__mask, __leader == __nvvm_read_ptx_sreg_lanemask_eq());
    return coalesced_group(__members, __popc(__leaders & (__leader - 1)), __popc(__leaders));
}

template <class _Group> __WARPCC_DEVICE coalesced_group binary_partition(const _Group &__parent, bool __side)
{
    unsigned __ayes = __ballot_sync(__parent.__mask, __side), __noes = __ballot_sync(__parent.__mask, !__side);
    bool __split = __ayes && __noes;
    return coalesced_group(__side ? __ayes : __noes, __split && __side, 1 + __split);
}
} // namespace cooperative_groups

#endif
