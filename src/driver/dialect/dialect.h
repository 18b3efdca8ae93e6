/* dialect.h: building what nvcc takes and clang does not, where no option or header can close the gap.
 *
 * clang is the parser. Its complaints about a file say where the two dialects differ; the places are repaired in copies
 * of the files, and the pass runs again with the copies laid over the originals. A file without such places costs
 * nothing, and the user sees only the messages of the last run. */
#ifndef WARPCC_DRIVER_DIALECT_H
#define WARPCC_DRIVER_DIALECT_H

#include "driver/dialect/draft.h"

/* What one pass over one source has needed so far. All zeros is nothing. */
typedef struct {
    LIST(Draft *) drafts;
    bool may_call_host, needs_cxx17, hides_kernels;
    unsigned yielded_names; /* one bit for each removed name that the program uses for its own ends */
    unsigned own_types;     /* the same for the C library's integer types */
    Strings tried;          /* a digest of the copies and the flags of each run */
    Strings flags;          /* to add to clang's command */
} Dialect;

/* Returns whether `messages` led to new repairs, so that the pass should run again. The names of the copies start with
 * `stem`. */
bool dialect_repair(Dialect *dialect, const char *messages, const char *stem);

#endif
