/* channel_descriptor.h: the channel format of a C++ element type. */
#ifndef __CHANNEL_DESCRIPTOR_H__
#define __CHANNEL_DESCRIPTOR_H__

#include "cuda_runtime_api.h"

#ifdef __cplusplus
extern "C++" {

template <class Element> inline cudaChannelFormatDesc cudaCreateChannelDesc()
{
    return cudaCreateChannelDesc(0, 0, 0, 0, cudaChannelFormatKindNone);
}

#define WARPCC_CHANNELS(Type, count, kind)                                                                             \
    template <> inline cudaChannelFormatDesc cudaCreateChannelDesc<Type>()                                             \
    {                                                                                                                  \
        const int bits = 8 * (int)sizeof(Type) / (count);                                                              \
        return cudaCreateChannelDesc(bits, (count) > 1 ? bits : 0, (count) > 2 ? bits : 0, (count) > 3 ? bits : 0,     \
                                     kind);                                                                            \
    }

#define WARPCC_CHANNEL_FAMILY(name, Element, kind)                                                                     \
    WARPCC_CHANNELS(Element, 1, kind)                                                                                  \
    WARPCC_CHANNELS(name##1, 1, kind)                                                                                  \
    WARPCC_CHANNELS(name##2, 2, kind)                                                                                  \
    WARPCC_CHANNELS(name##4, 4, kind)

WARPCC_CHANNELS(char, 1, (char)-1 < 0 ? cudaChannelFormatKindSigned : cudaChannelFormatKindUnsigned)
WARPCC_CHANNEL_FAMILY(char, signed char, cudaChannelFormatKindSigned)
WARPCC_CHANNEL_FAMILY(uchar, unsigned char, cudaChannelFormatKindUnsigned)
WARPCC_CHANNEL_FAMILY(short, short, cudaChannelFormatKindSigned)
WARPCC_CHANNEL_FAMILY(ushort, unsigned short, cudaChannelFormatKindUnsigned)
WARPCC_CHANNEL_FAMILY(int, int, cudaChannelFormatKindSigned)
WARPCC_CHANNEL_FAMILY(uint, unsigned int, cudaChannelFormatKindUnsigned)
WARPCC_CHANNEL_FAMILY(float, float, cudaChannelFormatKindFloat)

#undef WARPCC_CHANNELS
#undef WARPCC_CHANNEL_FAMILY

inline cudaChannelFormatDesc cudaCreateChannelDescHalf()
{
    return cudaCreateChannelDesc(16, 0, 0, 0, cudaChannelFormatKindFloat);
}
inline cudaChannelFormatDesc cudaCreateChannelDescHalf1() { return cudaCreateChannelDescHalf(); }
inline cudaChannelFormatDesc cudaCreateChannelDescHalf2()
{
    return cudaCreateChannelDesc(16, 16, 0, 0, cudaChannelFormatKindFloat);
}
inline cudaChannelFormatDesc cudaCreateChannelDescHalf4()
{
    return cudaCreateChannelDesc(16, 16, 16, 16, cudaChannelFormatKindFloat);
}
}
#endif

#endif
