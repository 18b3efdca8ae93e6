/* probe.h: running other programs to learn what they are. What they print is captured, never shown. */
#ifndef WARPCC_DRIVER_GPU_PROBE_H
#define WARPCC_DRIVER_GPU_PROBE_H

#include "driver/text.h"

typedef struct {
    bool succeeded;
    const char *output; /* with the errors; never NULL */
} Answer;

Answer probe_run(Strings argv);
/* Leaves out each word that is NULL. */
#define PROBE(...) probe_words((const char *[]){__VA_ARGS__}, COUNT_OF(((const char *[]){__VA_ARGS__})))
Answer probe_words(const char *const *words, size_t count);
/* The line of a failure's output that is most likely to name its cause. */
const char *probe_cause(Answer answer);
/* The first version number in `text`, such as "3.25.1"; NULL if there is none. */
const char *probe_version(const char *text);

/* A path in a scratch folder, which is removed by probe_end, or when the driver exits or is interrupted. */
const char *probe_path(const char *name);
/* The same, for a file that holds `text`. */
const char *probe_file(const char *name, const char *text);
void probe_end(void);

/* A folder in the user's cache, for what is slow to find out or must outlast the driver. NULL if it cannot be made. */
const char *probe_cache_folder(const char *name);

#endif
