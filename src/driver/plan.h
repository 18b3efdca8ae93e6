/* plan.h: a build as data. Making a plan writes no file; run.h carries it out.
 *
 * A step is an argv, never a shell string. Steps are joined by their files: one waits for each earlier step that has
 * one of its words, the very same pointer, among its outputs. */
#ifndef WARPCC_DRIVER_PLAN_H
#define WARPCC_DRIVER_PLAN_H

#include "driver/inputs.h"
#include "driver/request.h"

#include <stdio.h>

/* Work that the driver does itself. Its argv is: a name, the output file or "-", and then `arguments`. */
typedef void Builtin(FILE *output, Strings arguments);

typedef struct {
    Strings argv;
    Strings outputs;
    Builtin *builtin;
    /* If not NULL, the source of which this is one of clang's two passes. What both say about it is shown once. */
    const char *pass_over;
} Step;

/* A file that outlives the build. As a rule, it gets its name only when the whole build has succeeded. */
typedef struct {
    const char *path;
    bool is_written_in_place;
    /* It gets its name once its own step has succeeded, as it matters most if a later one fails. */
    bool is_intermediate;
} Product;

typedef struct {
    const char *scratch; /* the folder for intermediate files, not yet made */
    Inputs inputs;       /* without the words for the linker */
    LIST(Step) steps;
    LIST(Product) products;
    Strings program; /* if not empty, to be run after the build */
} Plan;

/* Ends the driver if the request makes no sense, or would overwrite a source. */
Plan plan_build(const Request *request);

#endif
