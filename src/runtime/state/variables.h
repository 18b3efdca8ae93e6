/* variables.h: each device's copy of a module's variables. Device 0 has the module's own. Another's lie in a mapping
 * of their own, all at one distance from those, and mostly untouched between them. */
#ifndef WARPCC_RUNTIME_VARIABLES_H
#define WARPCC_RUNTIME_VARIABLES_H

#include "abi/warpcc_abi.h"

#include <stdbool.h>

static inline char *variable_address(const WarpccVariable *variable, int device)
{
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the copy is another object
    return (char *)((uintptr_t)variable->address + (variable->shifts ? variable->shifts[device] : 0));
}

/* Fails only when out of memory. */
bool variables_create(const WarpccModule *module, int device);
/* Gives them their first values again. */
void variables_reset(const WarpccModule *module, int device);
/* On all devices. */
void variables_destroy(const WarpccModule *module);

#endif
