/* options.h: the one table of options. A row gives an option's grammar, its effect and its line of --help. */
#ifndef WARPCC_DRIVER_OPTIONS_H
#define WARPCC_DRIVER_OPTIONS_H

#include "driver/request.h"

typedef enum {
    ARG_NONE,
    ARG_VALUE,
    /* The rest may be repeated. They are cut up as words.h says. */
    ARG_LIST,
    ARG_MACROS,
    ARG_WORDS,
    ARG_UNSPLIT,
} ArgKind;

/* Every effect in a row happens, once for each value. A row with none is accepted and ignored. */
typedef struct {
    const char *name;       /* "--include-path" */
    const char *short_name; /* "-I", or NULL */
    ArgKind kind;
    const char *value; /* a name for it such as "DIR", the name "N" for a number, or its choices: "a|b" */
    const char *help;
    bool joins; /* the value may touch the short name, as in -O2 */

    Phase phase;
    size_t field;                     /* of Request: a bool, a string or Strings, to suit `kind` */
    const char *host, *cuda, *kernel; /* with the value appended, a flag for that list of Request */
    const char *implies;              /* another option, with its value */
    void (*parse)(Request *request, const char *value);
    void (*query)(void);
    bool reads_options; /* the value is a file of more options */
    bool is_refused;    /* `help` says why */
} Option;

typedef struct {
    const char *title;
    const Option *options;
    size_t count;
} OptionGroup;

extern const OptionGroup option_groups[];
extern const size_t option_group_count;

#define FOR_OPTIONS(option)                                                                                            \
    for (const OptionGroup *group_ = option_groups; group_ < option_groups + option_group_count; group_++)             \
        for (const Option *option = group_->options; (option) < group_->options + group_->count; (option)++)

#endif
