/* request.h: what a command line asks for. The option table fills it in, and the planner reads it.
 * An option that was not given leaves NULL, false or an empty list. */
#ifndef WARPCC_DRIVER_REQUEST_H
#define WARPCC_DRIVER_REQUEST_H

#include "driver/text.h"

/* Where a build stops. Of several that are asked for, the earliest counts. */
typedef enum {
    PHASE_UNSET,
    PHASE_DEPENDENCIES,
    PHASE_PREPROCESS,
    PHASE_COMPILE,
    PHASE_DEVICE_LINK,
    PHASE_ARCHIVE,
    PHASE_LINK,
} Phase;

/* A file, or a word for the linker, which keeps its place among the files. */
typedef struct {
    const char *text;
    bool is_linker_word;
} Operand;

/* An option or another word as it was written, here or in an options file, for passing on to NVIDIA's nvcc. */
typedef struct {
    const char *option; /* the long name; NULL for a file, or a word that the table does not accept */
    const char *value;
    Strings words;
} Argument;

typedef struct {
    void (*query)(void); /* if not NULL, it prints an answer, and nothing is built */
    LIST(Argument) arguments;
    const char *complaint; /* if not NULL, why this cannot be built for the CPU */
    bool for_gpu;

    Phase phase;
    bool writes_cxx; /* PHASE_COMPILE makes C++ for the host compiler, in place of objects */
    bool writes_ptx, writes_cubin, writes_fatbin; /* or modules for the driver API… */
    bool links_device;                            /* …which this makes one of all inputs */
    LIST(Operand) operands;
    Strings side_inputs; /* files that options name, and no output may replace */
    const char *language, *output, *output_folder;

    /* Options that were translated for another tool. */
    Strings host_flags;   /* in GCC's spelling; host_flags.h says who gets each */
    Strings cuda_flags;   /* for both of clang's passes over a .cu file */
    Strings kernel_flags; /* for the kernel compiler */

    bool wants_dependencies, omits_system_headers, wants_phony_targets;
    const char *dependency_file, *dependency_target;

    const char *architecture;
    Strings generated_code, cpus;
    const char *target, *machine, *relocatable, *flush, *fuse, *own_templates, *default_stream, *device_optimization;
    bool device_debug, fast_math, emulation, check;

    const char *host_compiler, *archiver, *runtime, *device_runtime;
    Strings libraries, library_folders, link_flags, archiver_flags;
    bool shared, partial_link, skips_device_link;

    bool forwards_to_compiler, forwards_to_linker;
    bool verbose, dry_run, keeps_files, cleans, runs;
    const char *keep_folder;
    Strings run_arguments;
} Request;

static inline bool request_is_for_modules(const Request *request)
{
    return request->phase == PHASE_COMPILE && (request->writes_ptx || request->writes_cubin || request->writes_fatbin);
}

#endif
