/* ptx.h: the files beside this one hold the PTX instructions that are not a few IR instructions and have no intrinsic.
 * The tables in src/kernel/ptx call them by name. */
#ifndef WARPCC_DEVICE_PTX_H
#define WARPCC_DEVICE_PTX_H

#include <stdint.h>

#define PTX(name) __warpcc_ptx_##name

#endif
