/* remedy.h: from what a failed build or program printed, to what the user should do. */
#ifndef WARPCC_DRIVER_DOCTOR_REMEDY_H
#define WARPCC_DRIVER_DOCTOR_REMEDY_H

#include "driver/gpu/nvcc.h"

/* NULL if the fault is not a known one. `nvcc` is NULL for the CPU. */
const char *remedy_for(const char *output, const Nvcc *nvcc);
/* Whether the program failed only because it found no GPU or no fitting driver. */
bool remedy_needs_gpu(const char *output);

#endif
