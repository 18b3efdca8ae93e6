/* idioms.h: finds what a few instructions can do where the source spells it out, such as a count of bits in shifts or
 * in a loop, a word put together from its bytes, or the sum of a series. */
#ifndef WARPCC_IDIOMS_H
#define WARPCC_IDIOMS_H

#include "kernel/compilation.h"

void idioms_replace(Compilation *c, Value function);

#endif
