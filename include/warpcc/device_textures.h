/* device_textures.h: the texture calls, for objects and for references. src/device/texture does the work. */
#ifndef WARPCC_DEVICE_TEXTURES_H
#define WARPCC_DEVICE_TEXTURES_H

#include "texture_references.h"

enum __warpcc_shape { __warpcc_1d = 1, __warpcc_2d, __warpcc_3d, __warpcc_cube };

extern "C" {
__device__ void __warpcc_fetch(cudaTextureObject_t, int, unsigned, unsigned, bool, unsigned *);
__device__ void __warpcc_sample(__warpcc_shape, cudaTextureObject_t, float, float, float, int, unsigned, unsigned, bool,
                                bool, unsigned *);
__device__ unsigned __warpcc_sample_channel(__warpcc_shape, cudaTextureObject_t, float, float, float, int, int,
                                            unsigned);
__device__ unsigned __warpcc_gather_channel(cudaTextureObject_t, float, float, unsigned, unsigned);
__device__ int __warpcc_given_level(cudaTextureObject_t, float);
__device__ int __warpcc_gradient_level(__warpcc_shape, cudaTextureObject_t, float, float, float, float, float, float,
                                       float, float, float);
}

/* The channels of a texel, which is a number or one of CUDA's vectors. */
template <class _Texel, bool = __is_class(_Texel)> struct __warpcc_channel {
    typedef _Texel _Type;
};
template <class _Texel> struct __warpcc_channel<_Texel, true> {
    typedef __decltype(_Texel::x) _Type;
};

/* Reads a _Result. A reference's type says whether that is made from scaled integers, and an object's cannot. */
template <class _Result, bool _MayBeUnscaled = true, bool _MayBeScaled = true> struct __warpcc_reader {
    typedef typename __warpcc_channel<_Result>::_Type _Channel;
    enum { __count = sizeof(_Result) / sizeof(_Channel), __holds_floats = __is_same(_Channel, float) };
    _Static_assert(sizeof(_Channel) <= 4 && (__count == 1 || __count == 2 || __count == 4),
                   "a texture gives 1, 2 or 4 channels, each of at most 32 bits");

    __WARPCC_DEVICE _Result __pack(const unsigned *__words)
    {
        _Result __result;
#pragma unroll
        for (int __i = 0; __i < __count; __i++)
            ((_Channel *)&__result)[__i] =
                __holds_floats ? (_Channel) __builtin_bit_cast(float, __words[__i]) : (_Channel)__words[__i];
        return __result;
    }

    __WARPCC_DEVICE _Result __fetch(cudaTextureObject_t __t, int __x)
    {
        unsigned __words[4];
        __warpcc_fetch(__t, __x, __count, sizeof(_Channel), !_MayBeUnscaled, __words);
        return __pack(__words);
    }

    __WARPCC_DEVICE _Result __sample(cudaTextureObject_t __t, __warpcc_shape __shape, float __x, float __y, float __z,
                                     int __layer)
    {
        unsigned __words[4];
        __warpcc_sample(__shape, __t, __x, __y, __z, __layer, __count, sizeof(_Channel),
                        __holds_floats && _MayBeUnscaled, __holds_floats && _MayBeScaled, __words);
        return __pack(__words);
    }

    __WARPCC_DEVICE _Result __at_steps(cudaTextureObject_t __t, __warpcc_shape __shape, float __x, float __y, float __z,
                                       int __layer, int __steps)
    {
        unsigned __words[4];
#pragma unroll
        for (int __i = 0; __i < __count; __i++)
            __words[__i] = __warpcc_sample_channel(__shape, __t, __x, __y, __z, __layer, __steps, __i);
        return __pack(__words);
    }

    __WARPCC_DEVICE _Result __at_level(cudaTextureObject_t __t, __warpcc_shape __shape, float __x, float __y, float __z,
                                       int __layer, float __level)
    {
        return __at_steps(__t, __shape, __x, __y, __z, __layer, __warpcc_given_level(__t, __level));
    }

    __WARPCC_DEVICE _Result __by_gradients(cudaTextureObject_t __t, __warpcc_shape __shape, float __x, float __y,
                                           float __z, int __layer, float4 __a, float4 __b)
    {
        int __steps = __warpcc_gradient_level(__shape, __t, __x, __y, __z, __a.x, __a.y, __a.z, __b.x, __b.y, __b.z);
        return __at_steps(__t, __shape, __x, __y, __z, __layer, __steps);
    }

    __WARPCC_DEVICE _Result __gather(cudaTextureObject_t __t, float __x, float __y, int __channel)
    {
        unsigned __words[4];
#pragma unroll
        for (int __i = 0; __i < __count; __i++)
            __words[__i] = __warpcc_gather_channel(__t, __x, __y, __channel, __i);
        return __pack(__words);
    }
};

/* What a reference gives: its texel, or as many floats. */
template <class _Texel, cudaTextureReadMode _Mode> struct __warpcc_given {
    typedef _Texel _Type;
};
template <class _Texel> struct __warpcc_given<_Texel, cudaReadModeNormalizedFloat> {
    template <int, bool, class = void> struct _Floats {
        typedef float _Type;
    };
    template <class _None> struct _Floats<1, true, _None> {
        typedef float1 _Type;
    };
    template <class _None> struct _Floats<2, true, _None> {
        typedef float2 _Type;
    };
    template <class _None> struct _Floats<4, true, _None> {
        typedef float4 _Type;
    };
    typedef typename _Floats<__warpcc_reader<_Texel>::__count, __is_class(_Texel)>::_Type _Type;
};

#define __WARPCC_LIST(...) __VA_ARGS__

#define __WARPCC_OBJECT_CALL(name, method, parameters, ...)                                                            \
    template <class _Result> __WARPCC_DEVICE _Result name(cudaTextureObject_t __t, __WARPCC_LIST parameters)           \
    {                                                                                                                  \
        return __warpcc_reader<_Result>::method(__t, __VA_ARGS__);                                                     \
    }                                                                                                                  \
    template <class _Result>                                                                                           \
    __WARPCC_DEVICE void name(_Result *__result, cudaTextureObject_t __t, __WARPCC_LIST parameters)                    \
    {                                                                                                                  \
        *__result = __warpcc_reader<_Result>::method(__t, __VA_ARGS__);                                                \
    }

#define __WARPCC_REFERENCE_CALL(name, Result, method, parameters, ...)                                                 \
    template <class _Texel, int _Shape, cudaTextureReadMode _Mode>                                                     \
    __WARPCC_DEVICE Result name(const __WARPCC_NAME_texture<_Texel, _Shape, _Mode> &__t, __WARPCC_LIST parameters)     \
    {                                                                                                                  \
        const bool __scales = _Mode == cudaReadModeNormalizedFloat;                                                    \
        return __warpcc_reader<Result, !__scales, __scales>::method(__warpcc_handle_in(&__t), __VA_ARGS__);            \
    }

#define __WARPCC_GIVEN typename __warpcc_given<_Texel, _Mode>::_Type

#define __WARPCC_CALL(name, ...)                                                                                       \
    __WARPCC_OBJECT_CALL(name, __VA_ARGS__) __WARPCC_REFERENCE_CALL(name, __WARPCC_GIVEN, __VA_ARGS__)

__WARPCC_DEVICE float4 __warpcc_gradient(float __d) { return make_float4(__d, 0, 0, 0); }
__WARPCC_DEVICE float4 __warpcc_gradient(float2 __d) { return make_float4(__d.x, __d.y, 0, 0); }
__WARPCC_DEVICE float4 __warpcc_gradient(float4 __d) { return __d; }

/* A call, and its twins that end in Lod and Grad. */
#define __WARPCC_CALLS(name, Gradient, parameters, ...)                                                                \
    __WARPCC_CALL(name, __sample, parameters, __VA_ARGS__)                                                             \
    __WARPCC_CALL(name##Lod, __at_level, (__WARPCC_LIST parameters, float __level), __VA_ARGS__, __level)              \
    __WARPCC_CALL(name##Grad, __by_gradients, (__WARPCC_LIST parameters, Gradient __a, Gradient __b), __VA_ARGS__,     \
                  __warpcc_gradient(__a), __warpcc_gradient(__b))

__WARPCC_CALL(tex1Dfetch, __fetch, (int __x), __x)
__WARPCC_CALLS(tex1D, float, (float __x), __warpcc_1d, __x, 0, 0, 0)
__WARPCC_CALLS(tex2D, float2, (float __x, float __y), __warpcc_2d, __x, __y, 0, 0)
__WARPCC_CALLS(tex3D, float4, (float __x, float __y, float __z), __warpcc_3d, __x, __y, __z, 0)
__WARPCC_CALLS(tex1DLayered, float, (float __x, int __layer), __warpcc_1d, __x, 0, 0, __layer)
__WARPCC_CALLS(tex2DLayered, float2, (float __x, float __y, int __layer), __warpcc_2d, __x, __y, 0, __layer)
__WARPCC_CALLS(texCubemap, float4, (float __x, float __y, float __z), __warpcc_cube, __x, __y, __z, 0)
__WARPCC_CALLS(texCubemapLayered, float4, (float __x, float __y, float __z, int __layer), __warpcc_cube, __x, __y, __z,
               __layer)

/* A gather gives four of one channel. */
#define __WARPCC_FOUR_OF(name, Channel) __device__ name##4 __warpcc_four_of(Channel);
__WARPCC_FOUR_OF(char, char)
WARPCC_VECTOR_ELEMENTS(__WARPCC_FOUR_OF)
#define __WARPCC_GATHERED __decltype(__warpcc_four_of(typename __warpcc_channel<__WARPCC_GIVEN>::_Type()))

__WARPCC_OBJECT_CALL(tex2Dgather, __gather, (float __x, float __y, int __channel = 0), __x, __y, __channel)
__WARPCC_REFERENCE_CALL(tex2Dgather, __WARPCC_GATHERED, __gather, (float __x, float __y, int __channel = 0), __x, __y,
                        __channel)

#endif
