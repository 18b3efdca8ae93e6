/* image.h: the device's copy of an OpenGL texture or renderbuffer, with all its levels and layers. */
#ifndef WARPCC_RUNTIME_IMAGE_H
#define WARPCC_RUNTIME_IMAGE_H

#include "runtime/graphics/gl.h"
#include "runtime/texture/array.h"

typedef struct {
    unsigned name, target; /* OpenGL's */
    unsigned array_flags;
} ImageObject;

/* All zeros is no copy yet. */
typedef struct {
    Mipmap *mipmap;
    struct LayerView *views;
} ImageCopy;

cudaError_t image_check(Gl *gl, ImageObject object);
/* The copy keeps its arrays for as long as the image keeps its shape, so texture objects outlive a mapping. */
cudaError_t image_read(Gl *gl, ImageObject object, ImageCopy *copy);
cudaError_t image_write(Gl *gl, ImageObject object, const ImageCopy *copy);
/* A cube's faces count as layers. A volume has one. */
cudaError_t image_layer(ImageCopy *copy, unsigned layer, unsigned level, Array **array);
cudaError_t image_release(ImageCopy *copy);
/* The same after a reset, which has destroyed the arrays. */
void image_forget(ImageCopy *copy);

#endif
