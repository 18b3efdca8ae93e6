/* diagnostics.h: clang reads a .cu file twice, and says most things twice. The user sees each once. */
#ifndef WARPCC_DRIVER_DIAGNOSTICS_H
#define WARPCC_DRIVER_DIAGNOSTICS_H

#include "driver/text.h"

/* Prints what one pass said, but for the diagnostics whose first lines are in `shown`, which is sorted.
 * Returns the first lines of this pass's diagnostics, sorted. */
Strings diagnostics_show(const char *text, Strings shown);

#endif
