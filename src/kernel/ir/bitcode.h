#ifndef WARPCC_BITCODE_H
#define WARPCC_BITCODE_H

#include "kernel/compilation.h"

typedef enum { BITCODE_WHOLE, BITCODE_ON_DEMAND } BitcodeReading;

/* Both report an error and return NULL if the file cannot be read. */
LLVMMemoryBufferRef file_read(Compilation *c, const char *path);
LLVMModuleRef bitcode_read(Compilation *c, const char *path, BitcodeReading reading);

#endif
