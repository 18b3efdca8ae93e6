/* warpcc_texture.h: the record through which kernels reach a texture or a surface. The runtime writes it, and never
 * changes it while a kernel may read it.
 *
 * An object is the address of its record. A reference is a 64-bit device variable that holds such an address. Either
 * may be 0, which stands for a record of zeros. WARPCC_ABI_VERSION covers this file too. */
#ifndef WARPCC_TEXTURE_H
#define WARPCC_TEXTURE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    WARPCC_MAX_MIPMAP_LEVELS = 18,
    WARPCC_CUBE_FACES = 6,
    WARPCC_TEXEL_STEPS = 256,    /* the weights of a filter, and levels of detail, count in these parts of one */
    WARPCC_COORDINATE_BITS = 23, /* a normalised coordinate keeps at most this many after the point */
};

/* A call meant for another family reads zeros. */
typedef enum {
    WARPCC_TEXTURE_NONE,
    WARPCC_TEXTURE_MEMORY, /* linear memory */
    WARPCC_TEXTURE_FLAT,   /* 1D and 2D, with or without layers */
    WARPCC_TEXTURE_VOLUME,
    WARPCC_TEXTURE_CUBE,
} WarpccTextureFamily;

/* These two have the values of cudaChannelFormatKind and cudaTextureAddressMode. */
typedef enum { WARPCC_CHANNEL_SIGNED, WARPCC_CHANNEL_UNSIGNED, WARPCC_CHANNEL_FLOAT } WarpccChannelKind;
typedef enum { WARPCC_WRAP, WARPCC_CLAMP, WARPCC_MIRROR, WARPCC_BORDER } WarpccAddressMode;

typedef struct {
    char *data;
    size_t pitch, slice; /* bytes from one row, and from one layer, to the next */
    int32_t size[3];     /* the last counts layers and faces too */
} WarpccImage;

typedef struct {
    uint32_t mode; /* WarpccAddressMode */
    /* A normalised coordinate is held within this limit, and then keeps these bits of its fixed-point form. */
    float limit;
    int32_t kept_bits;
} WarpccAxis;

typedef struct {
    /* Each is 0 or a warpcc_texture_form. A call that finds the form which its type implies takes a short way.
     * `direct`: texels are returned as they lie, from the nearest place inside, by coordinates that count texels.
     * `floats`: channels are floats. `scaled`: a texel fits a word, and its unsigned channels are scaled to [0, 1]. */
    uint32_t direct_form, floats_form, scaled_form;
    uint32_t family;       /* WarpccTextureFamily */
    uint32_t channel_kind; /* WarpccChannelKind */
    uint32_t channels, channel_bytes;
    uint32_t srgb_channels; /* how many, from the first */
    bool is_scaled, is_normalized, filters, filters_levels, is_seamless;
    bool is_line; /* what y = 0 reads comes from the first row alone */
    WarpccAxis axes[3];
    uint32_t border[4]; /* in the format of the channels */
    int32_t level_bias, least_level, most_level;
    uint32_t level_count;
    WarpccImage levels[WARPCC_MAX_MIPMAP_LEVELS];
} WarpccTexture;

static inline uint32_t warpcc_texture_form(WarpccTextureFamily family, uint32_t channels, uint32_t channel_bytes)
{
    return family << 16 | channels << 8 | channel_bytes;
}

static inline int warpcc_texture_axes(const WarpccTexture *texture)
{
    return texture->family == WARPCC_TEXTURE_VOLUME ? 3 : 2;
}

/* A service of the runtime: ends the launch as a GPU does for a surface access that is misaligned or else outside. */
_Noreturn void __warpcc_surface_fault(bool is_misaligned);

#endif
