/* library.h: the device library, as a module to take definitions from. */
#ifndef WARPCC_KERNEL_LIBRARY_H
#define WARPCC_KERNEL_LIBRARY_H

#include "kernel/compilation.h"

/* Made fit to be linked into `user`. Reports an error and returns NULL if it cannot be read. */
LLVMModuleRef library_open(Compilation *c, LLVMModuleRef user);
/* Defines what `user` declares, and uses up `library`. */
void library_link(Compilation *c, LLVMModuleRef user, LLVMModuleRef library);

#endif
