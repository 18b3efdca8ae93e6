/* module.h: a whole file of PTX, as NVIDIA's compilers write it, made into device IR. */
#ifndef WARPCC_PTX_MODULE_H
#define WARPCC_PTX_MODULE_H

#include "kernel/compilation.h"

/* NULL after reporting errors. */
LLVMModuleRef ptx_read_module(Compilation *c, const char *path, const char *text);

#endif
