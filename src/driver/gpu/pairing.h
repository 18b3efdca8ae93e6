/* pairing.h: a host compiler for an nvcc. Each release accepts only some, and is asked by compiling a small file. */
#ifndef WARPCC_DRIVER_GPU_PAIRING_H
#define WARPCC_DRIVER_GPU_PAIRING_H

#include "driver/gpu/host_compiler.h"
#include "driver/gpu/nvcc.h"

typedef struct {
    HostCompiler wanted;
    HostCompiler chosen; /* FAMILY_NONE if nvcc accepts none */
    Strings refusals;    /* a line for each that was tried in vain */
} Pairing;

/* `ccbin` is the user's choice, or NULL. It gives way to another compiler only if nvcc refuses it. */
Pairing pairing_choose(const Nvcc *nvcc, const char *ccbin, bool allows_unsupported);
/* Which compiler to install. */
const char *pairing_fix(const Nvcc *nvcc);

#endif
