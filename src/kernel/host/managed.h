#ifndef WARPCC_MANAGED_H
#define WARPCC_MANAGED_H

#include "kernel/compilation.h"

/* Makes host code use the device's copy of each __managed__ variable. Requires that the modules are linked. */
void managed_unify(Compilation *c);

#endif
