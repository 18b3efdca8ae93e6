#ifndef WARPCC_DESCRIPTOR_H
#define WARPCC_DESCRIPTOR_H

#include "kernel/compilation.h"

/* The global that holds the WarpccModule. */
#define DESCRIPTOR_NAME "warpcc.module"
/* What is added to the name of each device symbol. */
#define DEVICE_SUFFIX ".device"

/* The device variable of that name, once the device code has joined the host's; or NULL. */
Value descriptor_linked_variable(const Compilation *c, const char *name);

#endif
