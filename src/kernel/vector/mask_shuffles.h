/* mask_shuffles.h: works around a fault in LLVM's x86 code generator, which has been there since version 20.
 * To shift zeros into a slice of a mask register it shifts the whole register, and so brings in other lanes instead. */
#ifndef WARPCC_MASK_SHUFFLES_H
#define WARPCC_MASK_SHUFFLES_H

#include "kernel/ir/build.h"

/* Makes each shuffle of masks get its zeros from an `and`. For AVX-512, once nothing more will optimise `function`. */
void mask_shuffles_guard(Ir *ir, Value function);

#endif
