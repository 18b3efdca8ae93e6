/* dependencies.h: one Make rule for a source, from those that its passes wrote.
 * It has nvcc's shape, which CMake's FindCUDA relies on: a space before the colon, and one path a line. */
#ifndef WARPCC_DRIVER_DEPENDENCIES_H
#define WARPCC_DRIVER_DEPENDENCIES_H

#include "driver/plan.h"

/* The arguments are the target, and then the files of rules. */
Builtin dependencies_merge, dependencies_merge_with_phonies;
/* A path as Make reads it. */
const char *dependencies_escape(const char *path);

#endif
