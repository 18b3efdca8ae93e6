/* OpenGL tells the size and the type of each channel, which spares a list of its internal formats. */
#include "runtime/graphics/texel.h"

/* The first row whose channels all exist is the texture's. Three channels are padded to four. */
enum { CORE_LAYOUTS = 3 }; /* the rows that a core profile may be asked about */
static const struct Layout {
    unsigned size_queries[3], type_query;
    int channels;
    unsigned layout, integer_layout;
} layouts[] = {
    {{GL_TEXTURE_RED_SIZE, GL_TEXTURE_GREEN_SIZE, GL_TEXTURE_BLUE_SIZE},
     GL_TEXTURE_RED_TYPE,
     4,
     GL_RGBA,
     GL_RGBA_INTEGER},
    {{GL_TEXTURE_RED_SIZE, GL_TEXTURE_GREEN_SIZE}, GL_TEXTURE_RED_TYPE, 2, GL_RG, GL_RG_INTEGER},
    {{GL_TEXTURE_RED_SIZE}, GL_TEXTURE_RED_TYPE, 1, GL_RED, GL_RED_INTEGER},
    {{GL_TEXTURE_LUMINANCE_SIZE, GL_TEXTURE_ALPHA_SIZE},
     GL_TEXTURE_LUMINANCE_TYPE,
     2,
     GL_LUMINANCE_ALPHA,
     GL_LUMINANCE_ALPHA_INTEGER_EXT},
    {{GL_TEXTURE_LUMINANCE_SIZE}, GL_TEXTURE_LUMINANCE_TYPE, 1, GL_LUMINANCE, GL_LUMINANCE_INTEGER_EXT},
    {{GL_TEXTURE_INTENSITY_SIZE}, GL_TEXTURE_INTENSITY_TYPE, 1, GL_RED, GL_RED_INTEGER},
    {{GL_TEXTURE_ALPHA_SIZE}, GL_TEXTURE_ALPHA_TYPE, 1, GL_ALPHA, GL_ALPHA_INTEGER},
};

static const struct Kind {
    int stored_as;
    enum cudaChannelFormatKind kind;
    bool is_integer;
    unsigned types[3]; /* for 8, 16 and 32 bits */
} kinds[] = {
    {GL_UNSIGNED_NORMALIZED, cudaChannelFormatKindUnsigned, false, {GL_UNSIGNED_BYTE, GL_UNSIGNED_SHORT}},
    {GL_SIGNED_NORMALIZED, cudaChannelFormatKindSigned, false, {GL_BYTE, GL_SHORT}},
    {GL_FLOAT, cudaChannelFormatKindFloat, false, {0, GL_HALF_FLOAT, GL_FLOAT}},
    {GL_UNSIGNED_INT, cudaChannelFormatKindUnsigned, true, {GL_UNSIGNED_BYTE, GL_UNSIGNED_SHORT, GL_UNSIGNED_INT}},
    {GL_INT, cudaChannelFormatKindSigned, true, {GL_BYTE, GL_SHORT, GL_INT}},
};

static bool matches(const Gl *gl, unsigned target, const struct Layout *layout)
{
    for (int i = 0; i < 3 && layout->size_queries[i]; i++)
        if (!gl_level_parameter(gl, target, 0, layout->size_queries[i]))
            return false;
    return true;
}

static cudaError_t describe_as(const Gl *gl, unsigned target, const struct Layout *layout, Texel *texel)
{
    int bits = gl_level_parameter(gl, target, 0, layout->size_queries[0]);
    int stored_as = gl_level_parameter(gl, target, 0, layout->type_query);
    REQUIRE_VALID(bits == 8 || bits == 16 || bits == 32);
    for (const struct Kind *kind = kinds; kind < kinds + sizeof kinds / sizeof *kinds; kind++) {
        if (kind->stored_as != stored_as || !kind->types[bits / 16])
            continue;
        int second = layout->channels > 1 ? bits : 0, rest = layout->channels > 2 ? bits : 0;
        *texel = (Texel){{bits, second, rest, rest, kind->kind},
                         kind->is_integer ? layout->integer_layout : layout->layout,
                         kind->types[bits / 16]};
        return cudaSuccess;
    }
    return api_result(cudaErrorInvalidValue);
}

cudaError_t texel_describe(const Gl *gl, unsigned target, Texel *texel)
{
    REQUIRE_VALID(!gl_level_parameter(gl, target, 0, GL_TEXTURE_COMPRESSED));
    size_t count = gl->has_old_features ? sizeof layouts / sizeof *layouts : CORE_LAYOUTS;
    for (size_t i = 0; i < count; i++)
        if (matches(gl, target, &layouts[i]))
            return describe_as(gl, target, &layouts[i], texel);
    return api_result(cudaErrorInvalidValue);
}
