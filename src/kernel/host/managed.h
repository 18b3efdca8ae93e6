#ifndef WARPCC_MANAGED_H
#define WARPCC_MANAGED_H

#include "kernel/compilation.h"

/* For a module of the driver API, which has no host code to tell which they are. */
void managed_note(Value variable);
void managed_note_annotated(Compilation *c);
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
