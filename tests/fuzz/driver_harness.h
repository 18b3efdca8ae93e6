/* driver_harness.h: runs a part of the driver again and again in one process. */
#ifndef WARPCC_TESTS_FUZZ_DRIVER_HARNESS_H
#define WARPCC_TESTS_FUZZ_DRIVER_HARNESS_H

#include "driver/text.h"
#include "harness.h"

/* Each fuzzer of the driver defines this. A fatal error ends it, and is no fault. */
void fuzz_driver(Parts parts);
/* All that the driver does with a command line, short of running the steps. */
void fuzz_plan(Strings arguments);

#endif
