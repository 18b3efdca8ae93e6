/* ptx_harness.h: whatever PTX says, it becomes valid IR or an error. */
#ifndef WARPCC_TESTS_FUZZ_PTX_HARNESS_H
#define WARPCC_TESTS_FUZZ_PTX_HARNESS_H

#include "harness.h"
#include "kernel/compilation.h"

/* Each fuzzer of PTX defines this. It returns the IR, or NULL after an error. */
LLVMModuleRef fuzz_ptx(Compilation *c, Parts parts);

#endif
