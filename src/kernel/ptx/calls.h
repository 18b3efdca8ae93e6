/* calls.h: how functions of PTX take arguments in IR. A scalar is an integer. An array is passed `byval`, and returned
 * through a first parameter that points to it. */
#ifndef WARPCC_PTX_CALLS_H
#define WARPCC_PTX_CALLS_H

#include "kernel/compilation.h"

/* Labels that no PTX can spell, where `ret` and a kernel's `exit` lead. */
#define RETURN_LABEL "<return>"
#define EXIT_LABEL "<exit>"

/* `target` is a function or a call, and `index` counts from 0. */
void calls_pass_by_value(Value target, unsigned index, Type type, unsigned alignment);
/* clang's IR has floats and pointers where PTX has integers. Makes calls between the two fit, or reports them. */
void calls_reconcile(Compilation *c);

#endif
