/* harness.h: what the fuzzers share. Each defines `fuzz`, which aborts if a promise is broken.
 * The code under test can open no file but the parts of its input, and starts no process. */
#ifndef WARPCC_TESTS_FUZZ_HARNESS_H
#define WARPCC_TESTS_FUZZ_HARNESS_H

#include "support/bytes.h"
#include "support/list.h"

#include <assert.h>

typedef LIST(Bytes) Parts;

/* `arena` is freed afterwards. No zero byte follows `input`, so that a read past its end is seen. */
void fuzz(Arena *arena, Bytes input);

/* Cuts an input at lines that hold only "%%". There is always one part, and a zero byte follows each. */
Parts fuzz_parts(Arena *arena, Bytes input);
/* Gives fopen these files. A name that ends with a digit opens that part, and any other the first. */
void fuzz_serve_files(Parts parts);

#endif
