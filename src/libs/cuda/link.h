/* link.h: cuLink*, which gathers relocatable device code and makes one native image of it. */
#ifndef WARPCC_CUDA_LINK_H
#define WARPCC_CUDA_LINK_H

#include "libs/cuda/jit_options.h"

Status link_create(CUlinkState *link, JitOptionList list);
Status link_add(CUlinkState link, CUjitInputType type, const void *data, size_t size, const char *name);
Status link_add_file(CUlinkState link, CUjitInputType type, const char *path);
/* The image lasts as long as the link. */
Status link_complete(CUlinkState link, void **image, size_t *size);
Status link_destroy(CUlinkState link);

#endif
