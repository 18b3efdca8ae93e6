/* process.h: child processes. A command is an argv that ends with NULL and is looked up on PATH. */
#ifndef BENCH_PROCESS_H
#define BENCH_PROCESS_H

#include <stdbool.h>
#include <stdio.h>
#include <sys/types.h>

typedef struct {
    pid_t id;
    FILE *input, *output;
} Process;

/* False if there is no such program. */
bool process_start(Process *process, const char *const *command);
/* Ends its input and waits for it. True if it exits with 0. */
bool process_finish(Process *process);
/* The seconds that a command takes, or NaN if it fails. Its standard output is dropped. */
double process_time(const char *const *command);

#endif
