/* odd_widths.h: bit-fields and short copies access integers such as i24, which a vector packs more tightly than an
 * array does. A gang can therefore access only widths that are a power of two. */
#ifndef WARPCC_ODD_WIDTHS_H
#define WARPCC_ODD_WIDTHS_H

#include "kernel/ir/build.h"

/* Replaces each load and store of any other width with several that together touch the same bytes. */
void odd_widths_split(Ir *ir, Value function);

#endif
