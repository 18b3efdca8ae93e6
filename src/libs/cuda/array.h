/* array.h: arrays, textures and surfaces, which the two APIs describe in different words. */
#ifndef WARPCC_CUDA_ARRAY_H
#define WARPCC_CUDA_ARRAY_H

#include "libs/cuda/call.h"

Status array_channels(struct cudaChannelFormatDesc *channels, CUarray_format format, unsigned count);
Status array_create(CUarray *array, const CUDA_ARRAY3D_DESCRIPTOR *shape);
Status array_create_mipmap(CUmipmappedArray *mipmap, const CUDA_ARRAY3D_DESCRIPTOR *shape, unsigned levels);
Status array_describe(CUDA_ARRAY3D_DESCRIPTOR *shape, CUarray array);
Status array_describe_2d(CUDA_ARRAY_DESCRIPTOR *shape, CUarray array);
Status array_element_bytes(size_t *bytes, CUarray array);

/* `channels` are those of its texels, wherever these lie. */
Status texture_translate_resource(struct cudaResourceDesc *translated, struct cudaChannelFormatDesc *channels,
                                  const CUDA_RESOURCE_DESC *resource);
struct cudaTextureDesc texture_translate_modes(const CUDA_TEXTURE_DESC *modes, struct cudaChannelFormatDesc channels);

Status texture_create(CUtexObject *texture, const CUDA_RESOURCE_DESC *resource, const CUDA_TEXTURE_DESC *modes,
                      const CUDA_RESOURCE_VIEW_DESC *view);
/* `ask` is the runtime's call for a texture or for a surface. */
Status texture_resource(CUDA_RESOURCE_DESC *resource, cudaError_t (*ask)(struct cudaResourceDesc *, CUtexObject),
                        CUtexObject object);
Status texture_modes(CUDA_TEXTURE_DESC *modes, CUtexObject texture);

#endif
