/* cudaProfiler.h: cuProfilerStart and cuProfilerStop, which cuda.h declares. */
#include "cuda.h"
