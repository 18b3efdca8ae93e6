#include "runtime/texture/reference.h"

#include "runtime/api/entry_points.h"
#include "runtime/os/lock.h"
#include "runtime/state/registry.h"
#include "runtime/state/variables.h"
#include "runtime/texture/record.h"

#include <string.h>

/* Never freed, since a device variable may point at one. */
typedef struct Binding {
    const void *host;
    const Device *device;
    bool is_surface, is_bound;
    bool is_fresh; /* bound since the last launch */
    Layout layout;
    struct textureReference modes; /* as at the last launch */
    WarpccTexture record;
    struct Binding *next;
} Binding;

static Lock lock;
static Binding *_Atomic bindings;

void __cudaRegisterTexture(void **handle, const void *host, const char *device, const char *name)
{
    __cudaRegisterVar(handle, host, device, name);
}

void __cudaRegisterSurface(void **handle, const void *host, const char *device, const char *name)
{
    __cudaRegisterVar(handle, host, device, name);
}

/* Launching */

static struct cudaTextureDesc modes_of(const struct textureReference *reference)
{
    return (struct cudaTextureDesc){
        .addressMode = {reference->addressMode[0], reference->addressMode[1], reference->addressMode[2]},
        .filterMode = reference->filterMode,
        .readMode = reference->__readMode,
        .sRGB = reference->sRGB,
        .normalizedCoords = reference->normalized,
        .mipmapFilterMode = reference->mipmapFilterMode,
        .mipmapLevelBias = reference->mipmapLevelBias,
        .minMipmapLevelClamp = reference->minMipmapLevelClamp,
        .maxMipmapLevelClamp = reference->maxMipmapLevelClamp,
    };
}

/* The records are compared as bytes: a false difference would only cost a wait.
 * NOLINTBEGIN(bugprone-suspicious-memory-comparison,cert-exp42-c,cert-flp37-c) */
static void publish(Binding *binding)
{
    const Symbol *symbol = registry_find(binding->host);
    if (!symbol || !symbol->variable) /* its library has been unloaded, or no kernel uses it */
        return;
    uint64_t *variable = (uint64_t *)variable_address(symbol->variable, binding->device->ordinal);
    bool is_current = *variable == (uintptr_t)&binding->record;
    if (!binding->is_surface && memcmp(&binding->modes, binding->host, sizeof binding->modes) != 0)
        memcpy(&binding->modes, binding->host, sizeof binding->modes);
    else if (is_current && !binding->is_fresh)
        return;
    binding->is_fresh = false;

    WarpccTexture record;
    struct cudaTextureDesc modes = modes_of(&binding->modes);
    record_write(&record, &binding->layout, &modes);
    if (is_current && memcmp(&record, &binding->record, sizeof record) == 0)
        return;
    if (*variable)
        scheduler_wait((Goal){.device = binding->device, .serial = SERIAL_NOW});
    memcpy(&binding->record, &record, sizeof record);
    *variable = (uintptr_t)&binding->record;
}
/* NOLINTEND(bugprone-suspicious-memory-comparison,cert-exp42-c,cert-flp37-c) */

void reference_publish_all(void)
{
    if (!atomic_load_explicit(&bindings, memory_order_relaxed))
        return;
    lock_acquire(&lock);
    for (Binding *binding = bindings; binding; binding = binding->next)
        if (binding->is_bound && binding->device == device_current())
            publish(binding);
    lock_release(&lock);
}

/* Binding */

/* The lock must be held. */
static Binding *binding_of(const void *host)
{
    Binding *binding = bindings;
    while (binding && (binding->host != host || binding->device != device_current()))
        binding = binding->next;
    return binding;
}

static cudaError_t bind(const void *host, bool is_surface, const Layout *layout)
{
    lock_acquire(&lock);
    Binding *binding = binding_of(host);
    if (!binding && (binding = calloc(1, sizeof *binding))) {
        binding->host = host;
        binding->device = device_current();
        binding->next = bindings;
        bindings = binding;
    }
    if (binding) {
        memcpy(&binding->layout, layout, sizeof *layout);
        binding->is_surface = is_surface;
        binding->is_bound = binding->is_fresh = true;
    }
    lock_release(&lock);
    REQUIRE(binding, cudaErrorMemoryAllocation);
    return cudaSuccess;
}

static cudaError_t check_reference(const void *host, cudaError_t error)
{
    CHECK(api_obstacle());
    REQUIRE(registry_find(host), error);
    return cudaSuccess;
}

/* Memory is bound from its very address, so the offset that programs add to their indices is always 0. */
static cudaError_t bind_texture(size_t *offset, const struct textureReference *reference,
                                struct cudaResourceDesc resource)
{
    Layout layout = {0};
    CHECK(check_reference(reference, cudaErrorInvalidTexture));
    /* Linear memory is never filtered, and an empty allocation is a null pointer. */
    bool is_linear = resource.resType == cudaResourceTypeLinear;
    if (!is_linear || resource.res.linear.devPtr)
        CHECK(record_lay_out(&layout, &resource, NULL));
    struct cudaTextureDesc modes = modes_of(reference);
    if (!is_linear)
        CHECK(record_check_modes(&layout, &modes));
    if (offset)
        *offset = 0;
    return bind(reference, false, &layout);
}

cudaError_t cudaBindTexture(size_t *offset, const struct textureReference *reference, const void *memory,
                            const struct cudaChannelFormatDesc *description, size_t size)
{
    REQUIRE_VALID(description);
    return bind_texture(
        offset, reference,
        (struct cudaResourceDesc){cudaResourceTypeLinear, {.linear = {(void *)memory, *description, size}}});
}

cudaError_t cudaBindTexture2D(size_t *offset, const struct textureReference *reference, const void *memory,
                              const struct cudaChannelFormatDesc *description, size_t width, size_t height,
                              size_t pitch)
{
    REQUIRE_VALID(description);
    return bind_texture(offset, reference,
                        (struct cudaResourceDesc){cudaResourceTypePitch2D,
                                                  {.pitch2D = {(void *)memory, *description, width, height, pitch}}});
}

/* An array knows its format, so these three need no description. */

cudaError_t cudaBindTextureToArray(const struct textureReference *reference, cudaArray_const_t array,
                                   const struct cudaChannelFormatDesc *description)
{
    (void)description;
    return bind_texture(NULL, reference,
                        (struct cudaResourceDesc){cudaResourceTypeArray, {.array = {(cudaArray_t)array}}});
}

cudaError_t cudaBindTextureToMipmappedArray(const struct textureReference *reference, cudaMipmappedArray_const_t mipmap,
                                            const struct cudaChannelFormatDesc *description)
{
    (void)description;
    return bind_texture(
        NULL, reference,
        (struct cudaResourceDesc){cudaResourceTypeMipmappedArray, {.mipmap = {(cudaMipmappedArray_t)mipmap}}});
}

cudaError_t cudaBindSurfaceToArray(const struct surfaceReference *reference, cudaArray_const_t array,
                                   const struct cudaChannelFormatDesc *description)
{
    (void)description;
    Layout layout;
    CHECK(check_reference(reference, cudaErrorInvalidSurface));
    CHECK(record_lay_out(&layout, &(struct cudaResourceDesc){cudaResourceTypeArray, {.array = {(cudaArray_t)array}}},
                         NULL));
    return bind(reference, true, &layout);
}

/* Kernels that are already queued go on reading what was bound. */
cudaError_t cudaUnbindTexture(const struct textureReference *reference)
{
    CHECK(check_reference(reference, cudaErrorInvalidTexture));
    lock_acquire(&lock);
    Binding *binding = binding_of(reference);
    if (binding)
        binding->is_bound = false;
    lock_release(&lock);
    return cudaSuccess;
}

void reference_unbind_all(const Device *device)
{
    lock_acquire(&lock);
    for (Binding *binding = bindings; binding; binding = binding->next)
        if (binding->device == device)
            binding->is_bound = false;
    lock_release(&lock);
}

/* Questions */

cudaError_t cudaGetTextureAlignmentOffset(size_t *offset, const struct textureReference *reference)
{
    REQUIRE_VALID(offset);
    CHECK(check_reference(reference, cudaErrorInvalidTexture));
    lock_acquire(&lock);
    const Binding *binding = binding_of(reference);
    bool is_bound = binding && binding->is_bound;
    lock_release(&lock);
    REQUIRE(is_bound, cudaErrorInvalidTextureBinding);
    *offset = 0;
    return cudaSuccess;
}

static const void *host_variable(const void *symbol)
{
    bool may_be_name = (uintptr_t)symbol >= OS_PAGE_BYTES && !registry_find(symbol);
    return may_be_name ? registry_host_of(registry_find_variable_named(symbol)) : symbol;
}

cudaError_t cudaGetTextureReference(const struct textureReference **reference, const void *symbol)
{
    REQUIRE_VALID(reference);
    *reference = host_variable(symbol);
    return check_reference(*reference, cudaErrorInvalidTexture);
}

cudaError_t cudaGetSurfaceReference(const struct surfaceReference **reference, const void *symbol)
{
    REQUIRE_VALID(reference);
    *reference = host_variable(symbol);
    return check_reference(*reference, cudaErrorInvalidSurface);
}
