/* routes.h: proof that a way of building works. Each builds the sample project of `warpcc init`, and runs it. */
#ifndef WARPCC_DRIVER_DOCTOR_ROUTES_H
#define WARPCC_DRIVER_DOCTOR_ROUTES_H

#include "driver/doctor/findings.h"
#include "driver/gpu/nvcc.h"
#include "driver/init/project.h"

/* Makes `warpcc` mean this driver, for the programs that are started from here on. */
void routes_prepare(void);
Finding route_cpu(const char *engine);
/* `gpu` is the architecture of this machine's, or 0. */
Finding route_gpu(const Nvcc *nvcc, int gpu, bool is_required);
/* For the CPU. */
Finding route_tool(const ProjectKind *kind);

#endif
