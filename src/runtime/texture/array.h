/* array.h: CUDA arrays. Each is ordinary device memory, with no gap between its rows or its layers. */
#ifndef WARPCC_RUNTIME_ARRAY_H
#define WARPCC_RUNTIME_ARRAY_H

#include "runtime/api/handle.h"
#include "runtime/texture/format.h"

typedef struct cudaArray {
    Handle handle;
    struct cudaChannelFormatDesc description;
    struct cudaExtent extent; /* as the program gave it, with zeros for the axes that it lacks */
    unsigned flags;
    Format format;
    WarpccImage image;
    bool is_level; /* or a view, neither of which the program can free */
} Array;

typedef struct cudaMipmappedArray {
    Handle handle;
    uint32_t level_count;
    Array *levels[WARPCC_MAX_MIPMAP_LEVELS];
} Mipmap;

cudaError_t array_check(const Array *array);
cudaError_t array_check_mipmap(const Mipmap *mipmap);
/* Gives the extent of the next level. Returns false if there is no smaller one. */
bool array_shrink(struct cudaExtent *extent, unsigned flags);
/* A two-dimensional array that shares one layer or face with `whole`. NULL when out of memory. */
Array *array_create_layer_view(const Array *whole, unsigned layer);
void array_destroy_view(Array *view);
/* Leaves their memory to be released with the device's other allocations. */
void array_destroy_all(const Device *device);

#endif
