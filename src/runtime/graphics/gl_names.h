/* gl_names.h: the functions and values of OpenGL that the runtime uses. */
#ifndef WARPCC_RUNTIME_GL_NAMES_H
#define WARPCC_RUNTIME_GL_NAMES_H

#include <stddef.h>

#ifdef _WIN32
#define GL_CALL __stdcall
#else
#define GL_CALL
#endif

#define GL_FUNCTIONS                                                                                                   \
    GL_FUNCTION(unsigned, GetError, void)                                                                              \
    GL_FUNCTION(const char *, GetString, unsigned name)                                                                \
    GL_FUNCTION(void, GetDoublev, unsigned name, double *value)                                                        \
    GL_FUNCTION(void, Enable, unsigned name)                                                                           \
    GL_FUNCTION(void, Disable, unsigned name)                                                                          \
    GL_FUNCTION(void, Enablei, unsigned name, unsigned index)                                                          \
    GL_FUNCTION(void, Disablei, unsigned name, unsigned index)                                                         \
    GL_FUNCTION(void, PixelStorei, unsigned name, int value)                                                           \
    GL_FUNCTION(void, PixelTransferf, unsigned name, float value)                                                      \
    GL_FUNCTION(unsigned char, IsBuffer, unsigned buffer)                                                              \
    GL_FUNCTION(void, GenBuffers, int count, unsigned *buffers)                                                        \
    GL_FUNCTION(void, DeleteBuffers, int count, const unsigned *buffers)                                               \
    GL_FUNCTION(void, BindBuffer, unsigned target, unsigned buffer)                                                    \
    GL_FUNCTION(void, GetBufferParameteriv, unsigned target, unsigned name, int *value)                                \
    GL_FUNCTION(void, GetBufferParameteri64v, unsigned target, unsigned name, long long *value)                        \
    GL_FUNCTION(void, GetBufferSubData, unsigned target, ptrdiff_t offset, ptrdiff_t size, void *data)                 \
    GL_FUNCTION(void, BufferData, unsigned target, ptrdiff_t size, const void *data, unsigned usage)                   \
    GL_FUNCTION(void, BufferSubData, unsigned target, ptrdiff_t offset, ptrdiff_t size, const void *data)              \
    GL_FUNCTION(void, CopyBufferSubData, unsigned from, unsigned to, ptrdiff_t from_offset, ptrdiff_t to_offset,       \
                ptrdiff_t size)                                                                                        \
    GL_FUNCTION(unsigned char, IsTexture, unsigned texture)                                                            \
    GL_FUNCTION(void, GenTextures, int count, unsigned *textures)                                                      \
    GL_FUNCTION(void, DeleteTextures, int count, const unsigned *textures)                                             \
    GL_FUNCTION(void, BindTexture, unsigned target, unsigned texture)                                                  \
    GL_FUNCTION(void, GetTexLevelParameteriv, unsigned target, int level, unsigned name, int *value)                   \
    GL_FUNCTION(void, GetTexImage, unsigned target, int level, unsigned layout, unsigned type, void *pixels)           \
    GL_FUNCTION(void, TexSubImage2D, unsigned target, int level, int x, int y, int width, int height, unsigned layout, \
                unsigned type, const void *pixels)                                                                     \
    GL_FUNCTION(void, TexSubImage3D, unsigned target, int level, int x, int y, int z, int width, int height,           \
                int depth, unsigned layout, unsigned type, const void *pixels)                                         \
    GL_FUNCTION(void, CopyTexImage2D, unsigned target, int level, unsigned format, int x, int y, int width,            \
                int height, int border)                                                                                \
    GL_FUNCTION(unsigned char, IsRenderbuffer, unsigned renderbuffer)                                                  \
    GL_FUNCTION(void, BindRenderbuffer, unsigned target, unsigned renderbuffer)                                        \
    GL_FUNCTION(void, GetRenderbufferParameteriv, unsigned target, unsigned name, int *value)                          \
    GL_FUNCTION(void, GenFramebuffers, int count, unsigned *framebuffers)                                              \
    GL_FUNCTION(void, DeleteFramebuffers, int count, const unsigned *framebuffers)                                     \
    GL_FUNCTION(void, BindFramebuffer, unsigned target, unsigned framebuffer)                                          \
    GL_FUNCTION(unsigned, CheckFramebufferStatus, unsigned target)                                                     \
    GL_FUNCTION(void, FramebufferRenderbuffer, unsigned target, unsigned place, unsigned kind, unsigned renderbuffer)  \
    GL_FUNCTION(void, FramebufferTexture2D, unsigned target, unsigned place, unsigned kind, unsigned texture,          \
                int level)                                                                                             \
    GL_FUNCTION(void, BlitFramebuffer, int from_x, int from_y, int from_right, int from_top, int to_x, int to_y,       \
                int to_right, int to_top, unsigned planes, unsigned filter)

enum {
    /* The context */
    GL_VERSION = 0x1F02,
    GL_CONTEXT_PROFILE_MASK = 0x9126,
    GL_CONTEXT_COMPATIBILITY_PROFILE_BIT = 0x0002,
    GL_SCISSOR_TEST = 0x0C11,
    GL_RASTERIZER_DISCARD = 0x8C89,
    GL_FRAMEBUFFER_SRGB = 0x8DB9,

    /* Buffers */
    GL_ARRAY_BUFFER = 0x8892,
    GL_ARRAY_BUFFER_BINDING = 0x8894,
    GL_COPY_READ_BUFFER = 0x8F36,
    GL_PIXEL_PACK_BUFFER = 0x88EB,
    GL_PIXEL_PACK_BUFFER_BINDING = 0x88ED,
    GL_PIXEL_UNPACK_BUFFER = 0x88EC,
    GL_PIXEL_UNPACK_BUFFER_BINDING = 0x88EF,
    GL_BUFFER_SIZE = 0x8764,
    GL_BUFFER_MAPPED = 0x88BC,
    GL_BUFFER_ACCESS_FLAGS = 0x911F,
    GL_BUFFER_STORAGE_FLAGS = 0x8220,
    GL_MAP_PERSISTENT_BIT = 0x0040,
    GL_DYNAMIC_STORAGE_BIT = 0x0100,
    GL_STREAM_COPY = 0x88E2,

    /* Textures */
    GL_TEXTURE_2D = 0x0DE1,
    GL_TEXTURE_BINDING_2D = 0x8069,
    GL_TEXTURE_RECTANGLE = 0x84F5,
    GL_TEXTURE_BINDING_RECTANGLE = 0x84F6,
    GL_TEXTURE_3D = 0x806F,
    GL_TEXTURE_BINDING_3D = 0x806A,
    GL_TEXTURE_2D_ARRAY = 0x8C1A,
    GL_TEXTURE_BINDING_2D_ARRAY = 0x8C1D,
    GL_TEXTURE_CUBE_MAP = 0x8513,
    GL_TEXTURE_BINDING_CUBE_MAP = 0x8514,
    GL_TEXTURE_CUBE_MAP_POSITIVE_X = 0x8515,
    GL_TEXTURE_WIDTH = 0x1000,
    GL_TEXTURE_HEIGHT = 0x1001,
    GL_TEXTURE_DEPTH = 0x8071,
    GL_TEXTURE_INTERNAL_FORMAT = 0x1003,
    GL_TEXTURE_COMPRESSED = 0x86A1,
    GL_TEXTURE_RED_SIZE = 0x805C,
    GL_TEXTURE_GREEN_SIZE = 0x805D,
    GL_TEXTURE_BLUE_SIZE = 0x805E,
    GL_TEXTURE_ALPHA_SIZE = 0x805F,
    GL_TEXTURE_LUMINANCE_SIZE = 0x8060,
    GL_TEXTURE_INTENSITY_SIZE = 0x8061,
    GL_TEXTURE_RED_TYPE = 0x8C10,
    GL_TEXTURE_ALPHA_TYPE = 0x8C13,
    GL_TEXTURE_LUMINANCE_TYPE = 0x8C14,
    GL_TEXTURE_INTENSITY_TYPE = 0x8C15,

    /* Renderbuffers and framebuffers */
    GL_RENDERBUFFER = 0x8D41,
    GL_RENDERBUFFER_BINDING = 0x8CA7,
    GL_RENDERBUFFER_WIDTH = 0x8D42,
    GL_RENDERBUFFER_HEIGHT = 0x8D43,
    GL_RENDERBUFFER_SAMPLES = 0x8CAB,
    GL_RENDERBUFFER_INTERNAL_FORMAT = 0x8D44,
    GL_READ_FRAMEBUFFER = 0x8CA8,
    GL_READ_FRAMEBUFFER_BINDING = 0x8CAA,
    GL_DRAW_FRAMEBUFFER = 0x8CA9,
    GL_DRAW_FRAMEBUFFER_BINDING = 0x8CA6,
    GL_FRAMEBUFFER_COMPLETE = 0x8CD5,
    GL_COLOR_ATTACHMENT0 = 0x8CE0,
    GL_COLOR_BUFFER_BIT = 0x4000,
    GL_NEAREST = 0x2600,

    /* The channels of a pixel, and their types */
    GL_RED = 0x1903,
    GL_RG = 0x8227,
    GL_RGBA = 0x1908,
    GL_ALPHA = 0x1906,
    GL_LUMINANCE = 0x1909,
    GL_LUMINANCE_ALPHA = 0x190A,
    GL_RED_INTEGER = 0x8D94,
    GL_RG_INTEGER = 0x8228,
    GL_RGBA_INTEGER = 0x8D99,
    GL_ALPHA_INTEGER = 0x8D97,
    GL_LUMINANCE_INTEGER_EXT = 0x8D9C,
    GL_LUMINANCE_ALPHA_INTEGER_EXT = 0x8D9D,
    GL_BYTE = 0x1400,
    GL_UNSIGNED_BYTE = 0x1401,
    GL_SHORT = 0x1402,
    GL_UNSIGNED_SHORT = 0x1403,
    GL_INT = 0x1404,
    GL_UNSIGNED_INT = 0x1405,
    GL_HALF_FLOAT = 0x140B,
    GL_FLOAT = 0x1406,
    GL_UNSIGNED_NORMALIZED = 0x8C17,
    GL_SIGNED_NORMALIZED = 0x8F9C,

    /* What happens to pixels on their way */
    GL_PACK_SWAP_BYTES = 0x0D00,
    GL_PACK_ROW_LENGTH = 0x0D02,
    GL_PACK_IMAGE_HEIGHT = 0x806C,
    GL_PACK_SKIP_PIXELS = 0x0D04,
    GL_PACK_SKIP_ROWS = 0x0D03,
    GL_PACK_SKIP_IMAGES = 0x806B,
    GL_PACK_ALIGNMENT = 0x0D05,
    GL_UNPACK_SWAP_BYTES = 0x0CF0,
    GL_UNPACK_ROW_LENGTH = 0x0CF2,
    GL_UNPACK_IMAGE_HEIGHT = 0x806E,
    GL_UNPACK_SKIP_PIXELS = 0x0CF4,
    GL_UNPACK_SKIP_ROWS = 0x0CF3,
    GL_UNPACK_SKIP_IMAGES = 0x806D,
    GL_UNPACK_ALIGNMENT = 0x0CF5,
    GL_MAP_COLOR = 0x0D10,
    GL_RED_SCALE = 0x0D14,
    GL_RED_BIAS = 0x0D15,
    GL_GREEN_SCALE = 0x0D18,
    GL_GREEN_BIAS = 0x0D19,
    GL_BLUE_SCALE = 0x0D1A,
    GL_BLUE_BIAS = 0x0D1B,
    GL_ALPHA_SCALE = 0x0D1C,
    GL_ALPHA_BIAS = 0x0D1D,
};

#endif
