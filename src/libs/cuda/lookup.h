/* lookup.h: cuGetProcAddress, which finds the form that a call had in a given version of CUDA. */
#ifndef WARPCC_CUDA_LOOKUP_H
#define WARPCC_CUDA_LOOKUP_H

#include "libs/cuda/call.h"

typedef struct {
    const char *symbol;
    void *plain, *per_thread;
} EntryPoint;

/* Up to an empty row. */
extern const EntryPoint entry_points[];

/* `outcome` may be NULL. */
Status lookup_call(const char *name, void **call, int version, uint64_t flags, CUdriverProcAddressQueryResult *outcome);

#endif
