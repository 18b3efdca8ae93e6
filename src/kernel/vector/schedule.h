/* schedule.h: writes a variant's entry point, which runs blocks by running their gangs. */
#ifndef WARPCC_SCHEDULE_H
#define WARPCC_SCHEDULE_H

#include "kernel/vector/gang.h"

/* Widens the prepared function that `gang` has analysed, and fills in the variant's entry and scratch size. */
void schedule_write(Gang *gang, const Kernel *kernel, const Geometry *geometry, const Prepared *prepared,
                    const Map *waiting, Variant *variant);

#endif
