/* array_copy.h: copies to and from arrays, as copies of the memory behind them. */
#ifndef WARPCC_RUNTIME_ARRAY_COPY_H
#define WARPCC_RUNTIME_ARRAY_COPY_H

#include "runtime/api/copy.h"

/* `copy` names an array on at least one side. `plain` then names none, and counts bytes. */
cudaError_t array_copy_resolve(Copy *plain, const Copy *copy);

#endif
