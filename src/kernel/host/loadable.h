/* loadable.h: modules for the driver API.
 *
 * --portable links its inputs into one portable image. --loadable compiles such an image into the object that
 * abi/warpcc_loadable.h describes. Both read their inputs as the device link does. */
#ifndef WARPCC_KERNEL_LOADABLE_H
#define WARPCC_KERNEL_LOADABLE_H

#include "kernel/compilation.h"
#include "support/bytes.h"

/* Adds clang's bitcode, an image or PTX to the device module. Returns false for an object or an archive. */
bool loadable_link(Compilation *c, const char *path, Bytes file);

#endif
