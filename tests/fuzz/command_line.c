/* The input is a command line, with one word a line. */
#include "driver_harness.h"

void fuzz_driver(Parts parts) { fuzz_plan(text_split(parts.items[0].data, "\n")); }
