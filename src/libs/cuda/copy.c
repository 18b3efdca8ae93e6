#include "libs/cuda/copy.h"

#include "libs/cuda/array.h"

#include <string.h>

typedef struct {
    struct cudaPos at;
    CUmemorytype type;
    const void *host;
    CUdeviceptr device;
    CUarray array;
    size_t pitch, height;
} Side;

#define SIDE(copy, s)                                                                                                  \
    ((Side){{(copy)->s##XInBytes, (copy)->s##Y, (copy)->s##Z},                                                         \
            (copy)->s##MemoryType,                                                                                     \
            (copy)->s##Host,                                                                                           \
            (copy)->s##Device,                                                                                         \
            (copy)->s##Array,                                                                                          \
            (copy)->s##Pitch,                                                                                          \
            (copy)->s##Height})

/* Memory starts at the box itself, as the runtime would count its position in an array's elements. */
static Status translate_side(cudaArray_t *array, struct cudaPos *position, struct cudaPitchedPtr *memory, Side side,
                             struct cudaExtent box, size_t *element_bytes)
{
    REQUIRE_VALID(side.type >= CU_MEMORYTYPE_HOST && side.type <= CU_MEMORYTYPE_UNIFIED);
    if (side.type == CU_MEMORYTYPE_ARRAY) {
        CHECK(array_element_bytes(element_bytes, side.array));
        REQUIRE_VALID(side.at.x % *element_bytes == 0 && box.width % *element_bytes == 0);
        *array = SAME(side.array);
        *position = (struct cudaPos){side.at.x / *element_bytes, side.at.y, side.at.z};
        return CUDA_SUCCESS;
    }
    char *start = side.type == CU_MEMORYTYPE_HOST ? (char *)side.host : at(side.device);
    size_t pitch = side.pitch ? side.pitch : side.at.x + box.width;
    size_t height = side.height ? side.height : side.at.y + box.height;
    bool is_one_row = box.height == 1 && box.depth == 1;
    REQUIRE_VALID(start && (is_one_row || side.at.x + box.width <= pitch));
    REQUIRE_VALID(box.depth == 1 || side.at.y + box.height <= height);
    start += side.at.x + (side.at.y + side.at.z * height) * pitch;
    REQUIRE_VALID(side.type != CU_MEMORYTYPE_DEVICE || __warpcc_find_allocation(start, &(WarpccAllocation){0}));
    *memory = (struct cudaPitchedPtr){start, is_one_row ? box.width : pitch, box.width, height};
    return CUDA_SUCCESS;
}

Status copy_translate(struct cudaMemcpy3DParms *translated, const CUDA_MEMCPY3D *copy)
{
    REQUIRE_VALID(copy);
    struct cudaMemcpy3DParms *t = translated;
    *t = (struct cudaMemcpy3DParms){.extent = {copy->WidthInBytes, copy->Height, copy->Depth},
                                    .kind = cudaMemcpyDefault};
    if (!copy->WidthInBytes || !copy->Height || !copy->Depth)
        return CUDA_SUCCESS;
    size_t element_bytes = 1;
    CHECK(translate_side(&t->srcArray, &t->srcPos, &t->srcPtr, SIDE(copy, src), t->extent, &element_bytes));
    CHECK(translate_side(&t->dstArray, &t->dstPos, &t->dstPtr, SIDE(copy, dst), t->extent, &element_bytes));
    t->extent.width /= element_bytes;
    return CUDA_SUCCESS;
}

Status copy_3d(const CUDA_MEMCPY3D *copy, const CUstream *stream)
{
    struct cudaMemcpy3DParms translated;
    CHECK(copy_translate(&translated, copy));
    return (Status)(stream ? cudaMemcpy3DAsync(&translated, *stream) : cudaMemcpy3D(&translated));
}

#define FLAT_SIDE(copy, s)                                                                                             \
    .s##XInBytes = (copy)->s##XInBytes, .s##Y = (copy)->s##Y, .s##MemoryType = (copy)->s##MemoryType,                  \
    .s##Host = (copy)->s##Host, .s##Device = (copy)->s##Device, .s##Array = (copy)->s##Array,                          \
    .s##Pitch = (copy)->s##Pitch

Status copy_2d(const CUDA_MEMCPY2D *copy, const CUstream *stream)
{
    REQUIRE_VALID(copy);
    return copy_3d(&(CUDA_MEMCPY3D){FLAT_SIDE(copy, src), FLAT_SIDE(copy, dst), .WidthInBytes = copy->WidthInBytes,
                                    .Height = copy->Height, .Depth = 1},
                   stream);
}

/* The contexts lie in what the plain record reserves. */
Status copy_3d_between(const CUDA_MEMCPY3D_PEER *copy, const CUstream *stream)
{
    CUDA_MEMCPY3D plain;
    _Static_assert(sizeof plain == sizeof *copy, "the two have one layout");
    REQUIRE_VALID(copy);
    memcpy(&plain, copy, sizeof plain);
    return copy_3d(&plain, stream);
}

Status copy_fill(CUdeviceptr to, size_t pitch, uint32_t value, size_t element_bytes, size_t width, size_t height,
                 const CUstream *stream)
{
    REQUIRE_VALID(to % element_bytes == 0 && (height == 1 || pitch % element_bytes == 0) &&
                  width <= SIZE_MAX / element_bytes);
    uint32_t pattern = value * (element_bytes == 1 ? 0x01010101U : element_bytes == 2 ? 0x00010001U : 1);
    return __warpcc_fill_rows(at(to), pitch, pattern, width * element_bytes, height, stream ? *stream : NULL, stream);
}
