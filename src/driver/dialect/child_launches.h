/* child_launches.h: clang 19 lets no device code name or launch a kernel. These repairs hide such places from it, in
 * the way that include/warpcc/child_launches.h describes. */
#ifndef WARPCC_DRIVER_CHILD_LAUNCHES_H
#define WARPCC_DRIVER_CHILD_LAUNCHES_H

#include "driver/dialect/repairs.h"

/* The `<<<` of the launch that has its kernel or its configuration at `token`. NULL if there is none. */
const Token *child_launch_at(const Token *token);
void child_launch_hide(Draft *draft, const Token *launch);
/* For a kernel's name outside a launch. */
void child_launch_hide_name(Site name);

#endif
