/* mma.h: matrix products by a whole warp.
 *
 * A fragment is cut into strips of eight rows (for B, columns). The four lanes of a quad share one row: in an operand
 * each holds every fourth element along K; in an accumulator two neighbouring columns of every eight, as on a GPU. */
#ifndef __CUDA_MMA_H__
#define __CUDA_MMA_H__

#include "cuda_bf16.h"

#ifdef __CUDACC__

namespace nvcuda
{
namespace wmma
{
struct matrix_a;
struct matrix_b;
struct accumulator;
struct row_major;
struct col_major;
enum layout_t { mem_row_major, mem_col_major };

namespace precision
{
struct tf32;
}

__WARPCC_DEVICE float __float_to_tf32(float __x)
{
    return __uint_as_float((__float_as_uint(__x) + (isfinite(__x) ? 0x1000 : 0)) & ~0x1fffU);
}

/* How an element is stored, and its value in the type that products are summed in. */
template <class _Type> struct __element {
    typedef _Type _Stored;
    __WARPCC_DEVICE auto __read(_Type __x) -> decltype(+__x) { return __x; }
    template <class _Sum> __WARPCC_DEVICE _Type __write(_Sum __sum) { return __sum; }
};

template <> struct __element<__half> {
    typedef __half _Stored;
    __WARPCC_DEVICE float __read(__half __x) { return __half2float(__x); }
    __WARPCC_DEVICE __half __write(float __sum) { return __float2half(__sum); }
};

template <> struct __element<__nv_bfloat16> {
    typedef __nv_bfloat16 _Stored;
    __WARPCC_DEVICE float __read(__nv_bfloat16 __x) { return __bfloat162float(__x); }
};

template <> struct __element<precision::tf32> {
    typedef float _Stored;
    __WARPCC_DEVICE float __read(float __x) { return __uint_as_float(__float_as_uint(__x) & ~0x1fffU); }
};

template <class _Use, int _Rows, int _Columns, int _Depth, class _Type, class _Layout = void> struct fragment {
    typedef _Type element_type;
    typedef typename __element<_Type>::_Stored storage_element_type;
    enum {
        __strips = (__is_same(_Use, matrix_b) ? _Columns : _Rows) / 8,
        num_elements = __strips * (__is_same(_Use, accumulator) ? _Columns : _Depth) / 4,
        num_storage_elements = num_elements,
    };

    storage_element_type x[num_elements];

    /* Where this lane's element `__i` lies in memory. */
    __WARPCC_DEVICE size_t __offset(int __i, unsigned __stride, bool __row_major)
    {
        unsigned __quad = __nvvm_read_ptx_sreg_laneid() / 4, __member = __nvvm_read_ptx_sreg_laneid() % 4;
        bool __sums = __is_same(_Use, accumulator);
        int __tile = __sums ? __i / 2 : __i;
        unsigned __across = __tile % __strips * 8 + __quad;
        unsigned __along = __sums ? __tile / __strips * 8 + __member * 2 + __i % 2 : __tile / __strips * 4 + __member;
        return __row_major != __is_same(_Use, matrix_b) ? __across * __stride + __along : __along * __stride + __across;
    }
};

template <class _Fragment>
__WARPCC_DEVICE void fill_fragment(_Fragment &__fragment, const typename _Fragment::storage_element_type &__value)
{
#pragma unroll
    for (int __i = 0; __i < _Fragment::num_elements; __i++)
        __fragment.x[__i] = __value;
}

template <class _Fragment>
__WARPCC_DEVICE void load_matrix_sync(_Fragment &__fragment, const typename _Fragment::storage_element_type *__matrix,
                                      unsigned __stride, layout_t __layout)
{
    __syncwarp();
#pragma unroll
    for (int __i = 0; __i < _Fragment::num_elements; __i++)
        __fragment.x[__i] = __matrix[_Fragment::__offset(__i, __stride, __layout == mem_row_major)];
    __syncwarp();
}

template <class _Use, int _Rows, int _Columns, int _Depth, class _Type, class _Layout>
__WARPCC_DEVICE void load_matrix_sync(fragment<_Use, _Rows, _Columns, _Depth, _Type, _Layout> &__fragment,
                                      const typename __element<_Type>::_Stored *__matrix, unsigned __stride)
{
    static_assert(!__is_same(_Use, accumulator), "loading an accumulator needs a layout");
    load_matrix_sync(__fragment, __matrix, __stride, __is_same(_Layout, row_major) ? mem_row_major : mem_col_major);
}

template <class _Fragment>
__WARPCC_DEVICE void store_matrix_sync(typename _Fragment::storage_element_type *__matrix, const _Fragment &__fragment,
                                       unsigned __stride, layout_t __layout)
{
    __syncwarp();
#pragma unroll
    for (int __i = 0; __i < _Fragment::num_elements; __i++)
        __matrix[_Fragment::__offset(__i, __stride, __layout == mem_row_major)] = __fragment.x[__i];
    __syncwarp();
}

/* Element `__k` along K of the operand's row (for B, column) `__quad` in a strip. */
template <class _Operand>
__WARPCC_DEVICE auto __fetch(const _Operand &__operand, int __strip, unsigned __quad, int __k)
    -> decltype(__element<typename _Operand::element_type>::__read(__operand.x[0]))
{
    auto __own =
        __element<typename _Operand::element_type>::__read(__operand.x[__k / 4 * _Operand::__strips + __strip]);
    return __shfl_sync(~0U, __own, __quad * 4 + __k % 4);
}

__WARPCC_DEVICE int __add_sums(int __a, int __b, bool __saturate)
{
    return __saturate ? __builtin_elementwise_add_sat(__a, __b) : (int)((unsigned)__a + __b);
}

template <class _Real> __WARPCC_DEVICE _Real __add_sums(_Real __a, _Real __b, bool) { return __a + __b; }

/* d = a b + c */
template <int _Rows, int _Columns, int _Depth, class _Result, class _Left, class _Right, class _Start>
__WARPCC_DEVICE void mma_sync(fragment<accumulator, _Rows, _Columns, _Depth, _Result> &__d, const _Left &__a,
                              const _Right &__b, const fragment<accumulator, _Rows, _Columns, _Depth, _Start> &__c,
                              bool __saturate = false)
{
    typedef decltype(__element<_Start>::__read(__c.x[0])) _Sum;
    const int __strips = _Rows / 8, __count = _Rows * _Columns / 32;
    unsigned __lane = __nvvm_read_ptx_sreg_laneid();
    _Sum __products[__count] = {};
#pragma unroll
    for (int __k = 0; __k < _Depth; __k++) {
        _Sum __left[__strips];
#pragma unroll
        for (int __row = 0; __row < __strips; __row++)
            __left[__row] = __fetch(__a, __row, __lane / 4, __k);
#pragma unroll
        for (int __column = 0; __column < _Columns / 4; __column++) {
            _Sum __right = __fetch(__b, __column / 2, __lane % 4 * 2 + __column % 2, __k);
#pragma unroll
            for (int __row = 0; __row < __strips; __row++)
                __products[(__column / 2 * __strips + __row) * 2 + __column % 2] += __left[__row] * __right;
        }
    }
#pragma unroll
    for (int __i = 0; __i < __count; __i++)
        __d.x[__i] =
            __element<_Result>::__write(__add_sums(__element<_Start>::__read(__c.x[__i]), __products[__i], __saturate));
}
} // namespace wmma
} // namespace nvcuda

#endif

#endif
