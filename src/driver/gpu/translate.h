/* translate.h: the user's command line for one nvcc. Words are passed on as written, unless that nvcc would refuse
 * what warpcc accepts. */
#ifndef WARPCC_DRIVER_GPU_TRANSLATE_H
#define WARPCC_DRIVER_GPU_TRANSLATE_H

#include "driver/gpu/nvcc.h"
#include "driver/request.h"

typedef struct {
    Strings words;   /* without -ccbin */
    Strings changes; /* those that the user should know of */
} Translation;

Translation translate(const Request *request, const Nvcc *nvcc);

#endif
