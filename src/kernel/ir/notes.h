/* notes.h: named lists of text in a module. They travel in its bitcode, and linking joins them. */
#ifndef WARPCC_NOTES_H
#define WARPCC_NOTES_H

#include "kernel/ir/inspect.h"

void notes_add(LLVMModuleRef module, const char *list, const char *text);
TextList notes_read(Arena *arena, LLVMModuleRef module, const char *list);

#endif
