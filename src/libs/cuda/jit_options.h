/* jit_options.h: the options of a load or a link. Those that tune a GPU's code are accepted and have no effect. */
#ifndef WARPCC_CUDA_JIT_OPTIONS_H
#define WARPCC_CUDA_JIT_OPTIONS_H

#include "libs/cuda/call.h"
#include "libs/jit/compile.h"
#include "support/image.h"

typedef struct {
    unsigned count;
    const CUjit_option *options;
    void **values;
} JitOptionList;

#define OPTIONS(...) ((JitOptionList){__VA_ARGS__})
#define NO_OPTIONS OPTIONS(0)

typedef struct {
    char *buffer;
    size_t room;
    void **length; /* the value that gave the room, and gets the length */
} JitLog;

typedef struct {
    JitLog notes, errors;
    void **milliseconds;
    int64_t start;
} JitOptions;

Status jit_options_read(JitOptions *options, JitOptionList list);
/* Gives `text` to the right log, or to stderr if it is about a failure and there is none. Returns `status`. */
Status jit_options_report(const JitOptions *options, Status status, const char *text);
/* These report it too. */
Status jit_options_refuse(Arena *arena, const JitOptions *options, const Image *image, const char *name);
Status jit_options_conclude(const JitOptions *options, const JitResult *result, Status failure);

#endif
