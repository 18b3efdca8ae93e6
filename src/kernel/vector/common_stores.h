/* common_stores.h: makes one store of those that end all the arms of a branch and name the same place.
 * Lanes that went different ways then make it together, under a fuller mask. */
#ifndef WARPCC_COMMON_STORES_H
#define WARPCC_COMMON_STORES_H

#include "kernel/ir/build.h"

/* Returns whether anything changed. */
bool common_stores_merge(Ir *ir, Value function);

#endif
