/* group_tiles.h: cooperative groups of a fixed size, within one warp or made of several. */
#ifndef WARPCC_GROUP_TILES_H
#define WARPCC_GROUP_TILES_H

namespace cooperative_groups
{
template <unsigned _Size> class __tile_base : public __lane_group<__tile_base<_Size>>
{
    static_assert(_Size > 0 && _Size <= 1024 && (_Size & (_Size - 1)) == 0, "a tile's size must be a power of two");

  public:
    __WARPCC_METHOD __tile_base()
        : __lane_group<__tile_base>(_Size > 32 ? thread_group::__warps : thread_group::__lanes, _Size, thread_rank(),
                                    __own_lanes())
    {
    }

    __WARPCC_DEVICE constexpr unsigned size() { return _Size; }
    __WARPCC_DEVICE constexpr unsigned num_threads() { return _Size; }
    __WARPCC_DEVICE unsigned thread_rank() { return __warpcc_thread_rank() % _Size; }
    __WARPCC_DEVICE unsigned __first_lane() { return __warpcc_thread_rank() % 32 & -_Size; }
    __WARPCC_DEVICE unsigned __own_lanes() { return (_Size < 32 ? (1U << _Size % 32) - 1 : ~0U) << __first_lane(); }
    __WARPCC_DEVICE unsigned __to_ranks(unsigned __found) { return __found >> __first_lane(); }
};

template <unsigned _Size, bool _SeveralWarps = (_Size > 32)> class __tile : public __tile_base<_Size>
{
    template <class _Mode, class _Type> __WARPCC_DEVICE _Type __shuffle(_Type __value, int __operand)
    {
        return __warpcc_shuffle_value<_Mode>(__tile::__own_lanes(), __value, __operand, _Size);
    }

  public:
    template <class _Type> __WARPCC_DEVICE _Type shfl(_Type __value, int __source)
    {
        return __shuffle<__warpcc_idx>(__value, __source);
    }
    template <class _Type> __WARPCC_DEVICE _Type shfl_up(_Type __value, unsigned __delta)
    {
        return __shuffle<__warpcc_up>(__value, __delta);
    }
    template <class _Type> __WARPCC_DEVICE _Type shfl_down(_Type __value, unsigned __delta)
    {
        return __shuffle<__warpcc_down>(__value, __delta);
    }
    template <class _Type> __WARPCC_DEVICE _Type shfl_xor(_Type __value, unsigned __flip)
    {
        return __shuffle<__warpcc_bfly>(__value, __flip);
    }

    __WARPCC_DEVICE void sync() { __syncwarp(__tile::__own_lanes()); }
    __WARPCC_METHOD operator coalesced_group() const
    {
        return coalesced_group(this->__mask, this->__meta_rank, this->__meta_size);
    }
    template <class _Parent> __WARPCC_DEVICE void __prepare(const _Parent &) {}
};

/* Warps talk through shared memory. */
template <unsigned _Size> class __tile<_Size, true> : public __tile_base<_Size>
{
  public:
    __WARPCC_DEVICE void sync() { __detail::__sync_warps(_Size); }

    /* Each warp offers the `__value` of its lane `__speaker`. Returns what `__read` makes of the tile's array of them.
     */
    template <class _Type, class _Read> __WARPCC_DEVICE _Type __gather(_Type __value, unsigned __speaker, _Read __read)
    {
        __shared__ __align__(alignof(_Type)) char __bytes[32 * sizeof(_Type)];
        _Type *__slots = (_Type *)__bytes + __warpcc_thread_rank() / _Size * (_Size / 32);
        if (__tile::thread_rank() % 32 == __speaker)
            __slots[__tile::thread_rank() / 32] = __value;
        sync();
        _Type __result = __read(__slots);
        sync();
        return __result;
    }

    /* Combines one value from each of the first `__warps` warps, of which there is at least one. */
    template <class _Type, class _Operation>
    __WARPCC_DEVICE _Type __combine(_Type __value, unsigned __warps, _Operation __operation)
    {
        return __gather(__value, 31, [&](const _Type *__slots) {
            _Type __total = __slots[0];
            for (unsigned __warp = 1; __warp < __warps; __warp++)
                __total = __operation(__total, __slots[__warp]);
            return __total;
        });
    }

    /* All threads must name the same source. */
    template <class _Type> __WARPCC_DEVICE _Type shfl(_Type __value, unsigned __source)
    {
        return __gather(__value, __source % 32, [&](const _Type *__slots) { return __slots[__source % _Size / 32]; });
    }

    __WARPCC_DEVICE int any(int __vote)
    {
        return __combine(__any_sync(~0U, __vote), _Size / 32, [](int __a, int __b) { return __a | __b; });
    }
    __WARPCC_DEVICE int all(int __vote) { return !any(!__vote); }
    void ballot(int) = delete;
    void match_any(long long) = delete;
    void match_all(long long, int &) = delete;

    /* All of the parent's threads come here, which is the chance to clear the barrier's counter. */
    template <class _Parent> __WARPCC_DEVICE void __prepare(const _Parent &__parent)
    {
        if (__parent.__kind == thread_group::__warps && __parent.size() == _Size)
            return;
        __parent.sync();
        *__detail::__tile_counter(_Size) = 0;
        __parent.sync();
    }
};

template <unsigned _Size, class _Parent = void> class thread_block_tile;
template <unsigned _Size> class thread_block_tile<_Size, void> : public __tile<_Size>
{
};
template <unsigned _Size, class _Parent> class thread_block_tile : public thread_block_tile<_Size, void>
{
};

template <unsigned _Size, class _Parent>
__WARPCC_DEVICE thread_block_tile<_Size, _Parent> tiled_partition(const _Parent &__parent)
{
    thread_block_tile<_Size, _Parent> __part;
    __part.__meta_rank = __parent.thread_rank() / _Size;
    __part.__meta_size = (__parent.size() + _Size - 1) / _Size;
    __part.__prepare(__parent);
    return __part;
}

__WARPCC_DEVICE thread_block_tile<1> this_thread() { return tiled_partition<1>(this_thread_block()); }
} // namespace cooperative_groups

#endif
