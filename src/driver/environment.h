/* environment.h: reading environment variables. One that is empty counts as unset. */
#ifndef WARPCC_DRIVER_ENVIRONMENT_H
#define WARPCC_DRIVER_ENVIRONMENT_H

#include "driver/text.h"

/* NULL if it is unset. */
const char *environment_value(const char *name);
/* Of a variable like PATH. */
Strings environment_folders(const char *name);

#endif
