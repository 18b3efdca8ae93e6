/* command_line.h: nvcc's grammar. It reads words by the option table, and ends the driver at a wrong value.
 * An option that only NVIDIA's nvcc may know becomes the request's complaint. */
#ifndef WARPCC_DRIVER_COMMAND_LINE_H
#define WARPCC_DRIVER_COMMAND_LINE_H

#include "driver/request.h"

/* Also reads NVCC_PREPEND_FLAGS, NVCC_APPEND_FLAGS and NVCC_CCBIN. */
Request command_line_parse(Strings arguments);

#endif
