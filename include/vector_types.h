/* vector_types.h: char1 to double4, and dim3. */
#ifndef __VECTOR_TYPES_H__
#define __VECTOR_TYPES_H__

#include "host_defines.h"

#define WARPCC_VECTOR_ELEMENTS(X)                                                                                      \
    X(char, signed char)                                                                                               \
    X(uchar, unsigned char)                                                                                            \
    X(short, short)                                                                                                    \
    X(ushort, unsigned short)                                                                                          \
    X(int, int)                                                                                                        \
    X(uint, unsigned int)                                                                                              \
    X(float, float)                                                                                                    \
    WARPCC_WIDE_VECTOR_ELEMENTS(X)

/* These also have four-element forms that name their alignment, such as double4_32a. */
#define WARPCC_WIDE_VECTOR_ELEMENTS(X)                                                                                 \
    X(long, long)                                                                                                      \
    X(ulong, unsigned long)                                                                                            \
    X(longlong, long long)                                                                                             \
    X(ulonglong, unsigned long long)                                                                                   \
    X(double, double)

#define WARPCC_VECTORS(name, Element)                                                                                  \
    typedef struct name##1 { Element x; }                                                                              \
    name##1;                                                                                                           \
    typedef struct __align__(2 * sizeof(Element)) name##2 { Element x, y; }                                            \
    name##2;                                                                                                           \
    typedef struct name##3 { Element x, y, z; }                                                                        \
    name##3;                                                                                                           \
    typedef struct __align__(sizeof(Element) < 4 ? 4 * sizeof(Element) : 16) name##4 { Element x, y, z, w; }           \
    name##4;

#define WARPCC_WIDE_VECTORS(name, Element)                                                                             \
    typedef struct __align__(16) name##4_16a { Element x, y, z, w; }                                                   \
    name##4_16a;                                                                                                       \
    typedef struct __align__(32) name##4_32a { Element x, y, z, w; }                                                   \
    name##4_32a;

WARPCC_VECTOR_ELEMENTS(WARPCC_VECTORS)
WARPCC_WIDE_VECTOR_ELEMENTS(WARPCC_WIDE_VECTORS)

#undef WARPCC_VECTORS
#undef WARPCC_WIDE_VECTORS

typedef struct dim3 {
    unsigned int x, y, z;
#ifdef __cplusplus
    __host__ __device__ WARPCC_CONSTEXPR dim3(unsigned int width = 1, unsigned int height = 1, unsigned int depth = 1)
        : x(width), y(height), z(depth)
    {
    }
    __host__ __device__ WARPCC_CONSTEXPR dim3(uint3 size) : x(size.x), y(size.y), z(size.z) {}
#if __cplusplus >= 201103L
    __host__ __device__ constexpr operator uint3() const { return uint3{x, y, z}; }
#else
    __host__ __device__ operator uint3() const
    {
        uint3 size = {x, y, z};
        return size;
    }
#endif
#endif
} dim3;

#endif
