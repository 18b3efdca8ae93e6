/* cuda_pipeline.h: the C interface to asynchronous copies. The C++ one is libcu++'s <cuda/pipeline>. */
#include "cuda_pipeline_primitives.h"
