/* run.h: carries out a plan, with as many steps at once as there are cores. */
#ifndef WARPCC_DRIVER_RUN_H
#define WARPCC_DRIVER_RUN_H

#include "driver/plan.h"

/* Returns whether every step succeeded; if one did not, the user has been told why. */
bool run_steps(const Plan *plan, bool verbose);

#endif
