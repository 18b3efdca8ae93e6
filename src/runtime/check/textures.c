/* textures.c: a fetch from linear memory is a read like any other. Of a sample, only the memory's life is checked. */
#include "abi/warpcc_texture.h"
#include "runtime/check/bounds.h"

static const WarpccTexture *record_of(uint64_t handle)
{
    return (const WarpccTexture *)(uintptr_t)handle; // NOLINT(performance-no-int-to-ptr)
}

WarpccOrigin __warpcc_check_fetch(CheckedThread *thread, WarpccAccess code, uint64_t texture, int32_t index)
{
    const WarpccTexture *record = record_of(texture);
    if (!record || record->family != WARPCC_TEXTURE_MEMORY || (uint32_t)index >= (uint32_t)record->levels->size[0])
        return 0;
    size_t size = (size_t)record->channels * record->channel_bytes;
    char *data = record->levels->data, *texel = data + (size_t)index * size;
    const View *view = view_of(thread, code);
    if (size == CELL_BYTES && view_holds(view, texel, code, CELL_BYTES) &&
        reads_quickly((ThreadHead *)thread, view, texel, (uint16_t)code, CELL_BYTES))
        return 0;
    return __warpcc_check_access(thread, texel, code, data, 0, 0, size);
}

void __warpcc_check_sample(CheckedThread *thread, WarpccAccess code, uint64_t texture)
{
    char *data = texture ? record_of(texture)->levels->data : NULL;
    if (data && !view_holds(view_of(thread, code), data, code, 1))
        bounds_locate(thread, code, data, data, 1);
}
