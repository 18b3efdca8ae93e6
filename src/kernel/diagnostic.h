/* diagnostic.h: messages for the user, on stderr, in the user's names and at the user's lines. */
#ifndef WARPCC_DIAGNOSTIC_H
#define WARPCC_DIAGNOSTIC_H

#include "kernel/compilation.h"

/* Of an instruction or a function. Code inlined from a system header is placed at the user's call. */
Location location_of(Arena *arena, Value value);
/* The same as "file:line:column", for the runtime to start a message with. */
const char *location_text(Arena *arena, Value value);
/* The file of a scope of debug information, or such a file itself. */
const char *path_of(Arena *arena, LLVMMetadataRef scope);
bool is_system_header(const char *path);
/* Demangled; a function's name comes without its parameters. */
const char *source_name(Arena *arena, const char *symbol);

/* An error stops the compilation after the current pass. */
__attribute__((format(printf, 3, 4))) void report_error(Compilation *c, Location where, const char *format, ...);
/* Shown only under --remarks. */
__attribute__((format(printf, 3, 4))) void report_remark(Compilation *c, Location where, const char *format, ...);
/* Reports the errors of LLVM in the compilation's context as its own. */
void diagnostics_catch(Compilation *c);

#endif
