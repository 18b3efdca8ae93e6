/* variants.h: finds which of a kernel's vector variants a launch may run. */
#ifndef WARPCC_RUNTIME_VARIANTS_H
#define WARPCC_RUNTIME_VARIANTS_H

#include "runtime/schedule/task.h"

/* Gives the task the first variant that fits, and its rivals; or none, for the thread engine. */
void variants_choose(Task *task);

#endif
