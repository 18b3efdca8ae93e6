/* OpenGL moves pixels to and from textures only, so a texture stands in for a renderbuffer. */
#include "runtime/graphics/image.h"

#include "runtime/graphics/texel.h"

#include <stdlib.h>
#include <string.h>

static const struct Target {
    unsigned name, binding;
    unsigned first_face; /* which names the images to calls on them */
    unsigned faces;
    bool has_depth, has_levels;
    unsigned array_flags;
} targets[] = {
    {GL_TEXTURE_2D, GL_TEXTURE_BINDING_2D, GL_TEXTURE_2D, 1, false, true},
    {GL_TEXTURE_RECTANGLE, GL_TEXTURE_BINDING_RECTANGLE, GL_TEXTURE_RECTANGLE, 1, false, false},
    {GL_TEXTURE_3D, GL_TEXTURE_BINDING_3D, GL_TEXTURE_3D, 1, true, true},
    {GL_TEXTURE_2D_ARRAY, GL_TEXTURE_BINDING_2D_ARRAY, GL_TEXTURE_2D_ARRAY, 1, true, true, cudaArrayLayered},
    {GL_TEXTURE_CUBE_MAP, GL_TEXTURE_BINDING_CUBE_MAP, GL_TEXTURE_CUBE_MAP_POSITIVE_X, WARPCC_CUBE_FACES, false, true,
     cudaArrayCubemap},
};

/* An image that is bound and described. */
typedef struct {
    const struct Target *target;
    Texel texel;
    struct cudaExtent extent;
    unsigned levels;
    unsigned stand_in, framebuffer; /* for a renderbuffer */
} OpenImage;

struct LayerView {
    unsigned layer, level;
    Array *array;
    struct LayerView *next;
};

/* Textures */

static cudaError_t bind_texture(Gl *gl, unsigned texture, const struct Target *target)
{
    gl_change(gl, (GlSetting){GL_SETTER_TEXTURE, target->name, target->binding, texture});
    if ((unsigned)gl_integer(gl, target->binding) == texture)
        return cudaSuccess;
    gl->GetError(); /* before OpenGL 4.5, a failed binding is the only sign that a texture has another target */
    return api_result(cudaErrorInvalidValue);
}

static struct cudaExtent extent_of(const Gl *gl, const struct Target *target, unsigned face, unsigned level)
{
    face += target->first_face;
    struct cudaExtent extent = {(size_t)gl_level_parameter(gl, face, level, GL_TEXTURE_WIDTH),
                                (size_t)gl_level_parameter(gl, face, level, GL_TEXTURE_HEIGHT)};
    if (target->has_depth)
        extent.depth = (size_t)gl_level_parameter(gl, face, level, GL_TEXTURE_DEPTH);
    else if (target->faces > 1)
        extent.depth = target->faces;
    return extent;
}

static bool same_extent(struct cudaExtent a, struct cudaExtent b)
{
    return a.width == b.width && a.height == b.height && a.depth == b.depth;
}

static bool has_level(const Gl *gl, const struct Target *target, unsigned level, struct cudaExtent extent)
{
    int format = gl_level_parameter(gl, target->first_face, 0, GL_TEXTURE_INTERNAL_FORMAT);
    for (unsigned face = 0; face < target->faces; face++)
        if (!same_extent(extent_of(gl, target, face, level), extent) ||
            gl_level_parameter(gl, target->first_face + face, level, GL_TEXTURE_INTERNAL_FORMAT) != format)
            return false;
    return true;
}

static cudaError_t describe(const Gl *gl, OpenImage *image)
{
    const struct Target *target = image->target;
    struct cudaExtent extent = image->extent = extent_of(gl, target, 0, 0);
    REQUIRE_VALID(extent.width && extent.height && has_level(gl, target, 0, extent));
    image->levels = 1;
    while (target->has_levels && array_shrink(&extent, target->array_flags) &&
           has_level(gl, target, image->levels, extent))
        image->levels++;
    return texel_describe(gl, target->first_face, &image->texel);
}

static void move_pixels(const Gl *gl, const OpenImage *image, const Mipmap *mipmap, bool to_gl)
{
    Texel texel = image->texel;
    for (int level = 0; level < (int)mipmap->level_count; level++) {
        const WarpccImage *pixels = &mipmap->levels[level]->image;
        int width = pixels->size[0], height = pixels->size[1], depth = pixels->size[2];
        for (unsigned face = 0; face < image->target->faces; face++) {
            unsigned target = image->target->first_face + face;
            char *data = pixels->data + face * pixels->slice;
            if (!to_gl)
                gl->GetTexImage(target, level, texel.layout, texel.type, data);
            else if (image->target->has_depth)
                gl->TexSubImage3D(target, level, 0, 0, 0, width, height, depth, texel.layout, texel.type, data);
            else
                gl->TexSubImage2D(target, level, 0, 0, width, height, texel.layout, texel.type, data);
        }
    }
}

/* Renderbuffers */

static int renderbuffer_parameter(const Gl *gl, unsigned name)
{
    int value = 0;
    gl->GetRenderbufferParameteriv(GL_RENDERBUFFER, name, &value);
    return value;
}

static void bind_for_reading(Gl *gl, unsigned framebuffer)
{
    gl_change(gl, (GlSetting){GL_SETTER_FRAMEBUFFER, GL_READ_FRAMEBUFFER, GL_READ_FRAMEBUFFER_BINDING, framebuffer});
}

static cudaError_t copy_to_stand_in(Gl *gl, unsigned renderbuffer, OpenImage *image)
{
    REQUIRE_VALID(gl->IsRenderbuffer(renderbuffer));
    gl_change(gl, (GlSetting){GL_SETTER_RENDERBUFFER, GL_RENDERBUFFER, GL_RENDERBUFFER_BINDING, renderbuffer});
    REQUIRE_VALID(!renderbuffer_parameter(gl, GL_RENDERBUFFER_SAMPLES));
    gl->GenFramebuffers(1, &image->framebuffer);
    bind_for_reading(gl, image->framebuffer);
    gl->FramebufferRenderbuffer(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, renderbuffer);
    REQUIRE_VALID(gl->CheckFramebufferStatus(GL_READ_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE);

    gl->GenTextures(1, &image->stand_in);
    image->target = &targets[0];
    CHECK(bind_texture(gl, image->stand_in, image->target));
    gl_change(gl, (GlSetting){GL_SETTER_CAPABILITY, GL_FRAMEBUFFER_SRGB});
    gl->CopyTexImage2D(GL_TEXTURE_2D, 0, (unsigned)renderbuffer_parameter(gl, GL_RENDERBUFFER_INTERNAL_FORMAT), 0, 0,
                       renderbuffer_parameter(gl, GL_RENDERBUFFER_WIDTH),
                       renderbuffer_parameter(gl, GL_RENDERBUFFER_HEIGHT), 0);
    return cudaSuccess;
}

static void copy_from_stand_in(Gl *gl, const OpenImage *image)
{
    int width = (int)image->extent.width, height = (int)image->extent.height;
    unsigned source = 0;
    gl->GenFramebuffers(1, &source);
    bind_for_reading(gl, source);
    gl->FramebufferTexture2D(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, image->stand_in, 0);
    gl_change(gl,
              (GlSetting){GL_SETTER_FRAMEBUFFER, GL_DRAW_FRAMEBUFFER, GL_DRAW_FRAMEBUFFER_BINDING, image->framebuffer});
    bool has_viewports = gl->version >= GL_VERSION_OF(4, 1);
    gl_change(gl, (GlSetting){has_viewports ? GL_SETTER_FIRST_VIEWPORT : GL_SETTER_CAPABILITY, GL_SCISSOR_TEST});
    if (gl->version >= GL_VERSION_OF(3, 0))
        gl_change(gl, (GlSetting){GL_SETTER_CAPABILITY, GL_RASTERIZER_DISCARD});
    gl->BlitFramebuffer(0, 0, width, height, 0, 0, width, height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    gl->DeleteFramebuffers(1, &source);
}

/* Either kind */

static cudaError_t open_image(Gl *gl, ImageObject object, OpenImage *image)
{
    *image = (OpenImage){0};
    gl_keep_pixels_plain(gl);
    if (object.target == GL_RENDERBUFFER) {
        CHECK(copy_to_stand_in(gl, object.name, image));
        return describe(gl, image);
    }
    for (size_t i = 0; i < sizeof targets / sizeof *targets; i++)
        if (targets[i].name == object.target)
            image->target = &targets[i];
    REQUIRE_VALID(image->target && gl->IsTexture(object.name));
    CHECK(bind_texture(gl, object.name, image->target));
    return describe(gl, image);
}

/* Also for an image that failed to open. Returns `error`. */
static cudaError_t close_image(const Gl *gl, const OpenImage *image, cudaError_t error)
{
    if (image->framebuffer) {
        gl->DeleteFramebuffers(1, &image->framebuffer);
        gl->DeleteTextures(1, &image->stand_in);
    }
    return api_result(error);
}

static bool fits(const ImageCopy *copy, const OpenImage *image)
{
    if (!copy->mipmap || array_check_mipmap(copy->mipmap))
        return false;
    const Array *first = copy->mipmap->levels[0];
    return copy->mipmap->level_count == image->levels && same_extent(first->extent, image->extent) &&
           !memcmp(&first->description, &image->texel.channels, sizeof first->description);
}

static cudaError_t make_room(ImageCopy *copy, const OpenImage *image, unsigned flags)
{
    if (fits(copy, image))
        return cudaSuccess;
    CHECK(image_release(copy));
    if (image->extent.depth)
        flags &= ~cudaArrayTextureGather;
    return cudaMallocMipmappedArray(&copy->mipmap, &image->texel.channels, image->extent, image->levels,
                                    flags | image->target->array_flags);
}

cudaError_t image_check(Gl *gl, ImageObject object)
{
    OpenImage image;
    cudaError_t error = open_image(gl, object, &image);
    return close_image(gl, &image, error);
}

cudaError_t image_read(Gl *gl, ImageObject object, ImageCopy *copy)
{
    OpenImage image;
    if (open_image(gl, object, &image))
        return close_image(gl, &image, cudaErrorMapBufferObjectFailed);
    cudaError_t error = make_room(copy, &image, object.array_flags);
    if (!error)
        move_pixels(gl, &image, copy->mipmap, false);
    return close_image(gl, &image, error);
}

cudaError_t image_write(Gl *gl, ImageObject object, const ImageCopy *copy)
{
    OpenImage image;
    if (open_image(gl, object, &image) || !fits(copy, &image))
        return close_image(gl, &image, cudaErrorUnmapBufferObjectFailed);
    move_pixels(gl, &image, copy->mipmap, true);
    if (image.stand_in)
        copy_from_stand_in(gl, &image);
    return close_image(gl, &image, cudaSuccess);
}

cudaError_t image_layer(ImageCopy *copy, unsigned layer, unsigned level, Array **array)
{
    Array *whole;
    CHECK(cudaGetMipmappedArrayLevel(&whole, copy->mipmap, level));
    bool has_layers = whole->flags & (cudaArrayLayered | cudaArrayCubemap);
    REQUIRE_VALID(layer < (has_layers ? whole->extent.depth : 1));
    if (!has_layers) {
        *array = whole;
        return cudaSuccess;
    }
    struct LayerView *view = copy->views;
    while (view && (view->layer != layer || view->level != level))
        view = view->next;
    if (!view) {
        REQUIRE(view = malloc(sizeof *view), cudaErrorMemoryAllocation);
        *view = (struct LayerView){layer, level, .next = copy->views};
        copy->views = view;
    }
    REQUIRE(view->array || (view->array = array_create_layer_view(whole, layer)), cudaErrorMemoryAllocation);
    *array = view->array;
    return cudaSuccess;
}

cudaError_t image_release(ImageCopy *copy)
{
    if (copy->mipmap)
        CHECK(cudaFreeMipmappedArray(copy->mipmap));
    for (struct LayerView *view = copy->views; view; view = view->next)
        if (view->array)
            array_destroy_view(view->array);
    image_forget(copy);
    return cudaSuccess;
}

void image_forget(ImageCopy *copy)
{
    for (struct LayerView *view = copy->views, *next; view; view = next) {
        next = view->next;
        free(view);
    }
    *copy = (ImageCopy){0};
}
