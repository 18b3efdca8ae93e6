/* absentees.h: finds the deadlock that lockstep would run through. If a warp operation names lanes that are off, and
 * those go on to a barrier, a GPU has each side wait for the other. Lanes that exit instead are no cause to wait. */
#ifndef WARPCC_ABSENTEES_H
#define WARPCC_ABSENTEES_H

#include "kernel/vector/gang.h"

/* At the start of the gang's function. */
void absentees_begin(Gang *gang);
/* Before any call is widened. */
void absentees_follow(Gang *gang, Value call);

#endif
