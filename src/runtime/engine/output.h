/* output.h: holds what kernels print until the host next waits for them. */
#ifndef WARPCC_RUNTIME_OUTPUT_H
#define WARPCC_RUNTIME_OUTPUT_H

#include "runtime/engine/runner.h"

typedef enum { OUTPUT_STDOUT, OUTPUT_STDERR } OutputChannel;

/* Adds to the output of the runner's current block. */
void output_add(const Runner *runner, OutputChannel channel, const char *text, size_t size);

#endif
