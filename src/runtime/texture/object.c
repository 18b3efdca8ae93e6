#include "runtime/texture/object.h"

#include "runtime/api/handle.h"
#include "runtime/engine/runner.h"
#include "runtime/texture/record.h"

typedef struct {
    Handle handle;
    struct cudaResourceDesc resource;
    struct cudaTextureDesc modes;
    struct cudaResourceViewDesc view;
    WarpccTexture record;
} Object;

static HandleKind textures = {sizeof(Object)}, surfaces = {sizeof(Object)};

void object_destroy_all(const Device *device)
{
    handle_destroy_owned(&textures, device);
    handle_destroy_owned(&surfaces, device);
}

static cudaError_t find(Object **object, HandleKind *kind, unsigned long long value)
{
    CHECK(api_obstacle());
    REQUIRE_VALID(value >= OS_PAGE_BYTES);
    *object = (Object *)((uintptr_t)value - offsetof(Object, record)); // NOLINT(performance-no-int-to-ptr)
    REQUIRE_VALID(handle_is(kind, *object));
    return cudaSuccess;
}

static cudaError_t create(unsigned long long *value, HandleKind *kind, const struct cudaResourceDesc *resource,
                          const struct cudaTextureDesc *modes, const struct cudaResourceViewDesc *view)
{
    Layout layout;
    CHECK(api_obstacle());
    REQUIRE_VALID(value && resource && modes);
    CHECK(record_lay_out(&layout, resource, view));
    if (resource->resType == cudaResourceTypeLinear || resource->resType == cudaResourceTypePitch2D)
        REQUIRE_VALID((uintptr_t)layout.texture.levels->data % DEVICE_ALIGNMENT == 0);
    if (kind == &textures)
        CHECK(record_check_modes(&layout, modes));
    Object *object = handle_create(kind, device_current());
    REQUIRE(object, cudaErrorMemoryAllocation);
    object->resource = *resource;
    object->modes = *modes;
    object->view = view ? *view : (struct cudaResourceViewDesc){0};
    record_write(&object->record, &layout, modes);
    *value = (uintptr_t)&object->record;
    return cudaSuccess;
}

/* Programs destroy an object straight after the launch that uses it, so this waits. */
static cudaError_t destroy(HandleKind *kind, unsigned long long value)
{
    Object *object;
    if (!value)
        return api_result(api_obstacle());
    CHECK(find(&object, kind, value));
    scheduler_wait((Goal){.device = object->handle.owner, .serial = SERIAL_NOW});
    handle_destroy(kind, &object->handle);
    return cudaSuccess;
}

static cudaError_t get_resource(struct cudaResourceDesc *resource, HandleKind *kind, unsigned long long value)
{
    Object *object;
    REQUIRE_VALID(resource);
    CHECK(find(&object, kind, value));
    *resource = object->resource;
    return cudaSuccess;
}

/* Textures */

cudaError_t cudaCreateTextureObject(cudaTextureObject_t *texture, const struct cudaResourceDesc *resource,
                                    const struct cudaTextureDesc *modes, const struct cudaResourceViewDesc *view)
{
    return create(texture, &textures, resource, modes, view);
}

cudaError_t cudaDestroyTextureObject(cudaTextureObject_t texture) { return destroy(&textures, texture); }

cudaError_t cudaGetTextureObjectResourceDesc(struct cudaResourceDesc *resource, cudaTextureObject_t texture)
{
    return get_resource(resource, &textures, texture);
}

cudaError_t cudaGetTextureObjectTextureDesc(struct cudaTextureDesc *modes, cudaTextureObject_t texture)
{
    Object *object;
    REQUIRE_VALID(modes);
    CHECK(find(&object, &textures, texture));
    *modes = object->modes;
    return cudaSuccess;
}

cudaError_t cudaGetTextureObjectResourceViewDesc(struct cudaResourceViewDesc *view, cudaTextureObject_t texture)
{
    Object *object;
    REQUIRE_VALID(view);
    CHECK(find(&object, &textures, texture));
    *view = object->view;
    return cudaSuccess;
}

cudaError_t cudaDeviceGetTexture1DLinearMaxWidth(size_t *width, const struct cudaChannelFormatDesc *description,
                                                 int device)
{
    Format format;
    int texels;
    REQUIRE_VALID(width);
    CHECK(format_of_channels(&format, description));
    CHECK(cudaDeviceGetAttribute(&texels, cudaDevAttrMaxTexture1DLinearWidth, device));
    *width = (size_t)texels;
    return cudaSuccess;
}

/* Surfaces */

cudaError_t cudaCreateSurfaceObject(cudaSurfaceObject_t *surface, const struct cudaResourceDesc *resource)
{
    REQUIRE_VALID(resource && resource->resType == cudaResourceTypeArray);
    return create(surface, &surfaces, resource, &(struct cudaTextureDesc){0}, NULL);
}

cudaError_t cudaDestroySurfaceObject(cudaSurfaceObject_t surface) { return destroy(&surfaces, surface); }

cudaError_t cudaGetSurfaceObjectResourceDesc(struct cudaResourceDesc *resource, cudaSurfaceObject_t surface)
{
    return get_resource(resource, &surfaces, surface);
}

void __warpcc_surface_fault(bool is_misaligned)
{
    if (is_misaligned)
        runner_fail(cudaErrorMisalignedAddress, "accessed a surface at a misaligned x (which counts bytes)");
    runner_fail(cudaErrorIllegalAddress, "accessed a surface outside its bounds");
}
