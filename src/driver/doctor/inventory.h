/* inventory.h: what this machine has. Each function reports one section. */
#ifndef WARPCC_DRIVER_DOCTOR_INVENTORY_H
#define WARPCC_DRIVER_DOCTOR_INVENTORY_H

#include "driver/doctor/findings.h"
#include "driver/gpu/nvcc.h"

void inventory_warpcc(Findings *findings);
void inventory_compilers(Findings *findings);
Nvccs inventory_toolkits(Findings *findings, bool needs_gpu);
/* Returns the first GPU's architecture, as in sm_90, or 0 if there is none. */
int inventory_gpus(Findings *findings, bool needs_gpu);
void inventory_tools(Findings *findings);

/* NULL if the build tool `name` is installed; otherwise the command that installs it. */
const char *inventory_missing_tool(const char *name);

#endif
