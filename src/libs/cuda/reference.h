/* reference.h: texture and surface references. The runtime reads the modes at each launch, so they may be set one at
 * a time and in any order. */
#ifndef WARPCC_CUDA_REFERENCE_H
#define WARPCC_CUDA_REFERENCE_H

#include "libs/cuda/call.h"

struct CUtexref_st {
    struct textureReference host; /* first, as the runtime knows the variable by this address */
    bool is_in_module, is_bound;
    CUDA_RESOURCE_DESC resource;
    CUDA_TEXTURE_DESC modes;
    CUarray_format format; /* of linear memory */
    unsigned channels;
};

struct CUtexref_st reference_unbound(bool is_in_module);
Status reference_create(CUtexref *reference);
Status reference_destroy(CUtexref reference);

Status reference_bind(CUtexref reference, CUDA_RESOURCE_DESC resource);
Status reference_bind_memory(size_t *offset, CUtexref reference, CUdeviceptr address, size_t size);
Status reference_bind_surface(CUtexref reference, CUarray array);
void reference_unbind(CUtexref reference);
/* After a change of its modes. */
Status reference_update(CUtexref reference);
Status reference_set_format(CUtexref reference, CUarray_format format, int channels);

Status reference_check_bound(CUtexref reference, CUresourcetype type);
Status reference_format(CUarray_format *format, int *channels, CUtexref reference);

#endif
