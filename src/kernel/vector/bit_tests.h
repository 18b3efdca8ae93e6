/* bit_tests.h: keeps tests of single bits in mask registers. LLVM's combiner turns them into shifts, which suits
 * scalars. */
#ifndef WARPCC_BIT_TESTS_H
#define WARPCC_BIT_TESTS_H

#include "kernel/ir/build.h"

/* For AVX-512, once nothing more will optimise `function`. */
void bit_tests_select(Ir *ir, Value function);

#endif
