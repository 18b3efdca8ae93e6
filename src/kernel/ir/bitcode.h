#ifndef WARPCC_BITCODE_H
#define WARPCC_BITCODE_H

#include "kernel/compilation.h"

typedef enum { BITCODE_WHOLE, BITCODE_ON_DEMAND } BitcodeReading;

/* Reports an error and returns NULL if the file cannot be read. */
LLVMModuleRef bitcode_read(Compilation *c, LLVMContextRef context, const char *path, BitcodeReading reading);

#endif
