/* retarget.h: -arch, -code and -gencode for an nvcc that lacks some of the architectures that they name.
 * Such an architecture becomes the newest one below it, or else the oldest, and PTX is embedded beside the machine
 * code, so that the driver can compile it for whichever newer GPU the program meets. */
#ifndef WARPCC_DRIVER_GPU_RETARGET_H
#define WARPCC_DRIVER_GPU_RETARGET_H

#include "driver/gpu/nvcc.h"

typedef struct {
    NvccArchitectures known; /* if empty, nothing changes */
    Strings changes;         /* for the user */
} Retargeting;

int retarget_number(NvccArchitectures known, int wanted);
/* Each takes the option's value, and returns the one to use. */
const char *retarget_architecture(Retargeting *retargeting, const char *name);
/* `architecture` is the value of -arch, if there is one. */
const char *retarget_code(Retargeting *retargeting, const char *names, const char *architecture);
const char *retarget_generated_code(Retargeting *retargeting, const char *specification);

#endif
