/* library.h: the device library, as a module to take definitions from. */
#ifndef WARPCC_KERNEL_LIBRARY_H
#define WARPCC_KERNEL_LIBRARY_H

#include "kernel/compilation.h"

/* Made fit to be linked into `user`. Reports an error and returns NULL if it cannot be read. */
LLVMModuleRef library_open(Compilation *c, LLVMModuleRef user);
/* Defines what `user` declares, and uses up `library`. */
void library_link(Compilation *c, LLVMModuleRef user, LLVMModuleRef library);
/* Makes a function that library_link has defined the module's own. */
void library_adopt(Compilation *c, Value function);

#endif
