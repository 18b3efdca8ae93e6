/* vector_functions.h: make_char1 to make_double4. */
#ifndef __VECTOR_FUNCTIONS_H__
#define __VECTOR_FUNCTIONS_H__

#include "vector_types.h"

#define WARPCC_MAKE(Vector, parameters, ...)                                                                           \
    static __inline__ __host__ __device__ Vector make_##Vector parameters                                              \
    {                                                                                                                  \
        Vector vector = {__VA_ARGS__};                                                                                 \
        return vector;                                                                                                 \
    }

#define WARPCC_MAKERS(name, Element)                                                                                   \
    WARPCC_MAKE(name##1, (Element x), x)                                                                               \
    WARPCC_MAKE(name##2, (Element x, Element y), x, y)                                                                 \
    WARPCC_MAKE(name##3, (Element x, Element y, Element z), x, y, z)                                                   \
    WARPCC_MAKE(name##4, (Element x, Element y, Element z, Element w), x, y, z, w)

#define WARPCC_WIDE_MAKERS(name, Element)                                                                              \
    WARPCC_MAKE(name##4_16a, (Element x, Element y, Element z, Element w), x, y, z, w)                                 \
    WARPCC_MAKE(name##4_32a, (Element x, Element y, Element z, Element w), x, y, z, w)

WARPCC_VECTOR_ELEMENTS(WARPCC_MAKERS)
WARPCC_WIDE_VECTOR_ELEMENTS(WARPCC_WIDE_MAKERS)

#undef WARPCC_MAKE
#undef WARPCC_MAKERS
#undef WARPCC_WIDE_MAKERS

#endif
