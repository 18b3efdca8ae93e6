/* texel.h: how an OpenGL texture's texels look to CUDA, and how to move them without changing a bit. */
#ifndef WARPCC_RUNTIME_TEXEL_H
#define WARPCC_RUNTIME_TEXEL_H

#include "runtime/graphics/gl.h"

typedef struct {
    struct cudaChannelFormatDesc channels;
    unsigned layout, type; /* OpenGL's `format` and `type` */
} Texel;

/* Describes the first level of the texture that is bound for `target`. Fails if CUDA has no such texels. */
cudaError_t texel_describe(const Gl *gl, unsigned target, Texel *texel);

#endif
