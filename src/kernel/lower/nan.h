/* nan.h: a GPU's single-precision arithmetic gives one NaN, 0x7fffffff, where a CPU gives a negative one or passes on
 * an operand's. The difference shows only once the value is stored or printed, so that is where pass_nan makes it good.
 */
#ifndef WARPCC_NAN_H
#define WARPCC_NAN_H

#include "kernel/compilation.h"

/* Lets the pass know the results of a maths function for computed ones, even once it is inlined. */
void nan_mark_results(Ir *ir, Value function);

#endif
