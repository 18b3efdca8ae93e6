/* deferral.h: atomic additions that the runtime may sum on the side and make before the launch ends. */
#ifndef WARPCC_DEFERRAL_H
#define WARPCC_DEFERRAL_H

#include "kernel/vector/gang.h"

/* NULL if the kernel might notice that `atomic` was made late. Otherwise an i1 that says that it cannot: that the other
 * arrays which it accesses are other allocations. */
Value deferral_condition(Gang *gang, Value atomic);
void deferral_write(Gang *gang, Value atomic);

#endif
