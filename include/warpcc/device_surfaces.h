/* device_surfaces.h: the surface calls, for objects and for references. src/device/texture finds the address. */
#ifndef WARPCC_DEVICE_SURFACES_H
#define WARPCC_DEVICE_SURFACES_H

#include "device_textures.h"

extern "C" {
__device__ bool __warpcc_surface_admits(cudaSurfaceObject_t, int, int, int, int, cudaSurfaceBoundaryMode);
__device__ char *__warpcc_surface_address(cudaSurfaceObject_t, int, int, int, int, cudaSurfaceBoundaryMode);
}

/* An object or a reference. */
struct __warpcc_any_surface {
    cudaSurfaceObject_t __handle;

    __device__ __warpcc_any_surface(cudaSurfaceObject_t __object) : __handle(__object) {}
    template <class _Texel, int _Shape>
    __device__ __warpcc_any_surface(const __WARPCC_NAME_surface<_Texel, _Shape> &__reference)
        : __handle(__warpcc_handle_in(&__reference))
    {
    }

    template <class _Value> __device__ bool __admits(int __x, int __y, int __z, cudaSurfaceBoundaryMode __mode) const
    {
        _Static_assert(sizeof(_Value) <= 16 && !(sizeof(_Value) & (sizeof(_Value) - 1)),
                       "a surface access has 1, 2, 4, 8 or 16 bytes");
        return __warpcc_surface_admits(__handle, __x, __y, __z, sizeof(_Value), __mode);
    }

    /* A row is aligned only for its elements, and an access may be wider. */
    template <class _Value> __device__ _Value __read(int __x, int __y, int __z, cudaSurfaceBoundaryMode __mode) const
    {
        _Value __value = _Value();
        if (__admits<_Value>(__x, __y, __z, __mode))
            __builtin_memcpy(&__value, __warpcc_surface_address(__handle, __x, __y, __z, sizeof __value, __mode),
                             sizeof __value);
        return __value;
    }

    template <class _Value>
    __device__ void __write(_Value __value, int __x, int __y, int __z, cudaSurfaceBoundaryMode __mode) const
    {
        if (__admits<_Value>(__x, __y, __z, __mode))
            __builtin_memcpy(__warpcc_surface_address(__handle, __x, __y, __z, sizeof __value, __mode), &__value,
                             sizeof __value);
    }
};

#define __WARPCC_SURFACE_PLACE(parameters)                                                                             \
    __warpcc_any_surface __s, __WARPCC_LIST parameters, cudaSurfaceBoundaryMode __mode = cudaBoundaryModeTrap

#define __WARPCC_SURFACE_CALLS(name, parameters, ...)                                                                  \
    template <class _Value> __WARPCC_DEVICE _Value name##read(__WARPCC_SURFACE_PLACE(parameters))                      \
    {                                                                                                                  \
        return __s.__read<_Value>(__VA_ARGS__, __mode);                                                                \
    }                                                                                                                  \
    template <class _Value> __WARPCC_DEVICE void name##read(_Value *__value, __WARPCC_SURFACE_PLACE(parameters))       \
    {                                                                                                                  \
        *__value = __s.__read<_Value>(__VA_ARGS__, __mode);                                                            \
    }                                                                                                                  \
    template <class _Value> __WARPCC_DEVICE void name##write(_Value __value, __WARPCC_SURFACE_PLACE(parameters))       \
    {                                                                                                                  \
        __s.__write(__value, __VA_ARGS__, __mode);                                                                     \
    }

__WARPCC_SURFACE_CALLS(surf1D, (int __x), __x, 0, 0)
__WARPCC_SURFACE_CALLS(surf2D, (int __x, int __y), __x, __y, 0)
__WARPCC_SURFACE_CALLS(surf3D, (int __x, int __y, int __z), __x, __y, __z)
__WARPCC_SURFACE_CALLS(surf1DLayered, (int __x, int __layer), __x, 0, __layer)
__WARPCC_SURFACE_CALLS(surf2DLayered, (int __x, int __y, int __layer), __x, __y, __layer)
__WARPCC_SURFACE_CALLS(surfCubemap, (int __x, int __y, int __face), __x, __y, __face)
__WARPCC_SURFACE_CALLS(surfCubemapLayered, (int __x, int __y, int __face), __x, __y, __face)

#endif
