/* builtin_types.h: every type of the runtime API. */
#ifndef WARPCC_BUILTIN_TYPES_H
#define WARPCC_BUILTIN_TYPES_H

#include "device_types.h"
#include "driver_types.h"
#include "surface_types.h"
#include "texture_types.h"
#include "vector_types.h"

#endif
