/* object.h: texture and surface objects. */
#ifndef WARPCC_RUNTIME_OBJECT_H
#define WARPCC_RUNTIME_OBJECT_H

#include "runtime/state/device.h"

void object_destroy_all(const Device *device);

#endif
