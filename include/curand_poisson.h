/* curand_kernel.h has what this header stands for. */
#include "curand_kernel.h"
