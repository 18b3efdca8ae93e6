/* compile.h: compiling while a program runs. The work is done by warpcc itself, in another process, so a program never
 * holds LLVM and there is one way to compile. */
#ifndef WARPCC_JIT_COMPILE_H
#define WARPCC_JIT_COMPILE_H

#include "libs/jit/os.h"
#include "support/bytes.h"

typedef struct {
    const char *name; /* relative to the folder in which the compiler runs */
    Bytes contents;
} JitFile;

typedef struct {
    Words arguments; /* for warpcc, all but the output's name. Other paths than those of `files` are absolute. */
    LIST(JitFile) files;
    bool reads_headers;
    Words header_folders; /* in which one may appear that hides another */
} JitJob;

typedef struct {
    Bytes output; /* none if it failed */
    const char *log;
    bool lacks_compiler;
} JitResult;

/* The start of a job that makes a native image for this process. */
JitJob jit_native_job(Arena *arena);
/* Answers from the cache if it can. */
JitResult jit_compile(Arena *arena, const JitJob *job);
/* Makes a native image of one of another kind. */
JitResult jit_compile_image(Arena *arena, Bytes image);

#endif
