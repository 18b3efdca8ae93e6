/* handover.h: the GPU target. NVIDIA's nvcc takes the driver's place, with a host compiler and options to suit it. */
#ifndef WARPCC_DRIVER_GPU_HANDOVER_H
#define WARPCC_DRIVER_GPU_HANDOVER_H

#include "driver/request.h"

/* Returns only if the request's query is one that warpcc answers itself. */
void handover(const Request *request);

#endif
