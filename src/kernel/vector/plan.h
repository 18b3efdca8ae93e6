/* plan.h: chooses the variants of a kernel: for which block sizes, and how wide and what shape their gangs are. */
#ifndef WARPCC_PLAN_H
#define WARPCC_PLAN_H

#include "kernel/vector/variant.h"

typedef LIST(Geometry) GeometryList;

/* In the order in which a launch should try them. With `by_warp`, each gang is exactly one warp. */
GeometryList plan_variants(Compilation *c, const Kernel *kernel, Value flat, const Cpu *cpu, bool by_warp);

#endif
