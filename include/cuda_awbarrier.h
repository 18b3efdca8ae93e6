/* cuda_awbarrier.h: the C interface to arrive-and-wait barriers. The C++ one is libcu++'s <cuda/barrier>. */
#include "cuda_awbarrier_primitives.h"
