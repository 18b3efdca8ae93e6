/* Every .cu file has what this header stands for, from warpcc/prelude.h. */
#include "cuda_runtime.h"
