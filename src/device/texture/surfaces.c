/* surfaces.c: where a surface access lands. x counts bytes, z counts layers and faces too, and `bytes`, the size of the
 * access, is a power of two. The header does the access itself, in the program's type. */
#include "texels.h"

/* The values of cudaSurfaceBoundaryMode. */
typedef enum { BOUNDARY_ZERO, BOUNDARY_CLAMP, BOUNDARY_TRAP } Boundary;

/* The greatest x at which an access fits its row; negative if it is wider than that. */
INLINE int32_t last_x(const WarpccTexture *surface, int32_t bytes)
{
    return (surface->levels->size[0] * (int32_t)(surface->channels * surface->channel_bytes) & -bytes) - bytes;
}

/* Whether the access happens. */
bool __warpcc_surface_admits(uint64_t handle, int32_t x, int32_t y, int32_t z, int32_t bytes, Boundary boundary)
{
    const WarpccTexture *surface = record_of(handle);
    const int32_t *size = surface->levels->size;
    int32_t last = last_x(surface, bytes);
    bool is_inside = (x >= 0) & (x <= last) & ((uint32_t)y < (uint32_t)size[1]) & ((uint32_t)z < (uint32_t)size[2]);
    bool is_misaligned = x & (bytes - 1);
    if (UNLIKELY(is_misaligned | ((boundary == BOUNDARY_TRAP) & !is_inside)))
        __warpcc_surface_fault(is_misaligned);
    return boundary == BOUNDARY_TRAP || (boundary == BOUNDARY_CLAMP ? last >= 0 : is_inside);
}

char *__warpcc_surface_address(uint64_t handle, int32_t x, int32_t y, int32_t z, int32_t bytes, Boundary boundary)
{
    const WarpccTexture *surface = record_of(handle);
    const WarpccImage *image = surface->levels;
    if (boundary == BOUNDARY_CLAMP) {
        x = clamp_int(x, 0, last_x(surface, bytes));
        y = clamp_int(y, 0, image->size[1] - 1);
        z = clamp_layer(surface->family == WARPCC_TEXTURE_VOLUME && z < 0 ? 0 : z, image->size[2]);
    }
    return image->data + (size_t)z * image->slice + (size_t)y * image->pitch + x;
}
