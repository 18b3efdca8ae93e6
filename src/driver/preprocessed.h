/* preprocessed.h: the output of -E.
 * For a .cu file that is the device pass, as with nvcc. But compiler caches take it for all that the object depends
 * on, so a digest of the host pass follows, with a line marker for each header that only the host pass read. */
#ifndef WARPCC_DRIVER_PREPROCESSED_H
#define WARPCC_DRIVER_PREPROCESSED_H

#include "driver/plan.h"

/* The arguments are the file to show and, if there is one, the host pass's. */
Builtin preprocessed_print;

#endif
