/* graphics.h: OpenGL objects that the program has registered. Kernels work on a copy in device memory, which is read
 * from the object when it is mapped and written back when it is unmapped. */
#ifndef WARPCC_RUNTIME_GRAPHICS_H
#define WARPCC_RUNTIME_GRAPHICS_H

#include "runtime/state/device.h"

/* Leaves the copies to be released with the device's other arrays and allocations. */
void graphics_destroy_all(const Device *device);

#endif
