/* view.h: the toolkit folder that build systems get under the GPU target.
 *
 * Most of them link by themselves, with the libraries that lie beside the compiler. So the folder has the layout of
 * warpcc's own, but its headers and libraries are links to NVIDIA's, and its bin/nvcc is warpcc fixed on that toolkit.
 * A build that was set up with it stays a GPU build, whatever the environment says later. */
#ifndef WARPCC_DRIVER_GPU_VIEW_H
#define WARPCC_DRIVER_GPU_VIEW_H

#include "driver/gpu/nvcc.h"

/* Makes the folder in the user's cache, unless it is there, and returns its path. */
const char *view_create(const Nvcc *nvcc);

#endif
