/* diagnostics.h: clang reads a .cu file twice, and says most things twice. The user sees each once. */
#ifndef WARPCC_DRIVER_DIAGNOSTICS_H
#define WARPCC_DRIVER_DIAGNOSTICS_H

#include "driver/text.h"

/* The warning about declarations that nvcc merges. It is for dialect/, and users do not see it. */
#define WARNING_FOR_DRIVER "nvcc-compat"
/* The same holds for this one, which tells of a comment that swallows the next line. */
#define COMMENT_WARNING "comment"

typedef struct Diagnostic Diagnostic;
typedef LIST(Diagnostic *) Diagnostics;

struct Diagnostic {
    const char *file, *message;
    unsigned line, column;
    bool is_error, is_for_driver;
    Diagnostics notes;
};

/* The errors and warnings in `text` that have a place in a file. */
Diagnostics diagnostics_parse(const char *text);

/* Prints what one pass said, but for the diagnostics whose first lines are in `shown`, which is sorted.
 * Returns the first lines of this pass's diagnostics, sorted. */
Strings diagnostics_show(const char *text, Strings shown);

#endif
