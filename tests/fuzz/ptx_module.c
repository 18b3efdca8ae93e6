/* The input is a file of PTX. */
#include "kernel/ptx/module.h"
#include "ptx_harness.h"

LLVMModuleRef fuzz_ptx(Compilation *c, Parts parts) { return ptx_read_module(c, "input.ptx", parts.items[0].data); }
