/* nvToolsExtCudaRt.h: where this header was before NVTX 3. */
#include "nvtx3/nvToolsExtCudaRt.h"
