/* target.h: whether a command builds for the CPU or for a GPU.
 *
 * --gpu and WARPCC_TARGET decide. But CMake chooses the libraries to link when it first configures a folder, so that
 * folder keeps its target, and its nvcc, for as long as it lasts. */
#ifndef WARPCC_DRIVER_GPU_TARGET_H
#define WARPCC_DRIVER_GPU_TARGET_H

#include "driver/gpu/nvcc.h"
#include "driver/request.h"

typedef enum { TARGET_UNSET, TARGET_CPU, TARGET_GPU, TARGET_INVALID } TargetKind;

TargetKind target_of_environment(void);
/* In a CMake folder for a GPU, this sets WARPCC_NVCC. Ends the driver if the folder is for the other target. */
bool target_is_gpu(const Request *request);
/* If the request is CMake's first look at its compiler, notes the target in its folder. `nvcc` is NULL for the CPU. */
void target_remember(const Request *request, const Nvcc *nvcc);

#endif
