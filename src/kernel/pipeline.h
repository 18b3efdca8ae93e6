#ifndef WARPCC_PIPELINE_H
#define WARPCC_PIPELINE_H

#include "kernel/compilation.h"

/* Runs the passes in order until one reports an error. */
void pipeline_run(Compilation *c);
/* Prints `function`, or the whole device module if it is NULL, when --dump-after names `stage`. */
void pipeline_dump(const Compilation *c, const char *stage, Value function);
void pipeline_verify(Compilation *c, const char *pass);

#endif
