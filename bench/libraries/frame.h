/* frame.h: times one of the CUDA libraries beside a direct call of the CPU library that does the same job.
 * Each program in this folder prints one table. Its arguments, if any, are patterns for the rows to run. */
#ifndef BENCH_FRAME_H
#define BENCH_FRAME_H

#include <stdbool.h>

typedef struct {
    const char *name;
    void (*ours)(void *data);  /* only submits its work; the frame waits once for many */
    void (*peer)(void *data);  /* NULL if there is none */
    bool (*agree)(void *data); /* runs both on fresh input, and compares; NULL if a test does that */
    void *data;
    double amount;    /* of work in one call */
    const char *unit; /* of a billion of those a second, such as "GFLOP/s" */
} FrameRow;

void frame_begin(int argc, char **argv, const char *library, const char *peer);
bool frame_wants(const char *name);
/* Does nothing unless the row is wanted. */
void frame_row(const FrameRow *row);
/* The program's exit status. */
int frame_end(void);

#endif
