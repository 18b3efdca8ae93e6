#ifdef __CUDA_ARCH__
#include "factor.h"
#else
#define FACTOR 0
#endif

__global__ void add_ranks(int *total) { atomicAdd(total, FACTOR * (int)threadIdx.x); }

void launch(int *total) { add_ranks<<<1, 5>>>(total); }
