/* cuda_device_runtime_api.h: the calls that kernels may make are marked in the header below. */
#include "cuda_runtime_api.h"
