/* comparison.h: the tests that instructions name among their modifiers, such as .lt and .geu. */
#ifndef WARPCC_PTX_COMPARISON_H
#define WARPCC_PTX_COMPARISON_H

#include "kernel/ptx/instruction.h"

/* `a` and `b` are integers, f32 or f64. */
Value comparison_test(const Instruction *in, Value a, Value b, bool is_signed);

#endif
