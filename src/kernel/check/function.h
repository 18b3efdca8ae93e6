/* function.h: a device function while its checks go in. */
#ifndef WARPCC_CHECK_FUNCTION_H
#define WARPCC_CHECK_FUNCTION_H

#include "kernel/check/checking.h"
#include "kernel/check/pointers.h"
#include "kernel/check/taint.h"

typedef struct {
    Compilation *c;
    Ir *ir;
    Arena *arena;
    Value thread;
    ValueList instructions; /* the original ones, definitions before uses */
    Map skips, bases, views, variables, peeks, targets;
    Map texels; /* from the locals that tex1Dfetch fills to the origin of their values */
    Taint *taint;
} Function;

Target known_target(Function *f, Value pointer);
/* `object` is what the access visibly goes to, or NULL. */
uint32_t site_at(Function *f, Value instruction, unsigned flags, Value object);
uint8_t view_for(Function *f, Value base);

/* textures.c */
bool reads_texture(Value instruction);
/* For each instruction, before the function's taint is made. */
void note_texel(Function *f, Value instruction);
void check_texture(Function *f, Value call);

/* subscripts.c */
void check_subscripts(Function *f, Value access, Value pointer, unsigned flags);

#endif
