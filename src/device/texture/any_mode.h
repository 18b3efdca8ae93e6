/* any_mode.h: sampling in every mode and format. These are called lane by lane, for one channel at a time. */
#ifndef WARPCC_DEVICE_ANY_MODE_H
#define WARPCC_DEVICE_ANY_MODE_H

#include "texels.h"

#define ANY_MODE RARE __attribute__((pure))

ANY_MODE uint32_t __warpcc_fetch_channel(uint64_t handle, int32_t index, uint32_t channel);
/* `level` counts in steps. */
ANY_MODE uint32_t __warpcc_sample_channel(Shape shape, uint64_t handle, float x, float y, float z, int32_t layer,
                                          int32_t level, uint32_t channel);

#endif
