/* image.h: the files that hold a module of kernels. docs/driver-api.md describes warpcc's two formats.
 *
 * A portable image is text, and holds device IR. A native image holds a portable one and the CPU code made of it.
 * Users store both, so every later version must read what this one writes. */
#ifndef WARPCC_IMAGE_H
#define WARPCC_IMAGE_H

#include "support/bytes.h"
#include "support/list.h"

typedef enum {
    IMAGE_PORTABLE,
    IMAGE_NATIVE,
    IMAGE_PTX, /* NVIDIA's, alone or in a fat binary */
    /* These cannot be used. */
    IMAGE_UNKNOWN,
    IMAGE_DAMAGED,
    IMAGE_TOO_NEW,
    IMAGE_FOR_GPU,
} ImageKind;

typedef struct {
    ImageKind kind;
    const char *problem; /* NULL if it can be used; else what it is, or has, as in "the image ..." */
    Bytes whole;
    Bytes text;            /* the portable image or the PTX */
    size_t unpacked_bytes; /* if not 0, the PTX is compressed with zstd */
    Bytes native;          /* a shared object */
} Image;

/* A program may give an image by its address alone. */
#define IMAGE_SIZE_UNKNOWN SIZE_MAX

Image image_open(Bytes bytes);

typedef LIST(const char *) ImageNames;

/* `names` are the symbols that NVRTC's name expressions stand for. */
Bytes image_make_portable(Arena *arena, Bytes bitcode, ImageNames names);
Bytes image_make_native(Arena *arena, Bytes portable, Bytes native);
/* None if the text is damaged. */
Bytes image_bitcode(Arena *arena, Bytes portable);
ImageNames image_names(Arena *arena, Bytes portable);

#endif
