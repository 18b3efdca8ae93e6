/* services.h: the runtime's functions that generated code calls, by name.
 * These references are also what makes a program with the static runtime inside it show them to this library. */
#ifndef WARPCC_CUDA_SERVICES_H
#define WARPCC_CUDA_SERVICES_H

#include "abi/warpcc_loadable.h"

#include <stdbool.h>

/* False if the runtime lacks one. */
bool services_provide(WarpccImport *imports);

#endif
