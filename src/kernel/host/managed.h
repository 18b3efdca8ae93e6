#ifndef WARPCC_MANAGED_H
#define WARPCC_MANAGED_H

#include "kernel/compilation.h"

/* The set of those in the device module. */
Map managed_variables(Compilation *c);
/* The globals through which host code uses them. */
Map managed_stand_ins(Compilation *c);
/* Makes host code use the device's copy of each __managed__ variable. Requires that the modules are linked. */
void managed_unify(Compilation *c);
/* The same in two steps for separate compilation: a file refers to the variables, and the device link defines them. */
void managed_import(Compilation *c);
void managed_export(Compilation *c);

#endif
