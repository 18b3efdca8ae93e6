#ifndef WARPCC_FLUSH_H
#define WARPCC_FLUSH_H

#include "kernel/ir/build.h"

/* A float, or zero of its sign if it is subnormal. */
Value subnormal_flushed(Ir *ir, Value value);

#endif
