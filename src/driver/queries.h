/* queries.h: what the driver says about itself. */
#ifndef WARPCC_DRIVER_QUERIES_H
#define WARPCC_DRIVER_QUERIES_H

#include "driver/options.h"

typedef struct {
    const char *name, *usage, *help;
} Subcommand;

/* What --help is made of, beside the options. The last subcommand has no name. */
extern const char query_summary[];
extern const Subcommand subcommands[];
/* An option's names and value. */
const char *query_usage(const Option *option);

void query_help(void);
void query_version(void);
void query_toolkit(void);
/* Shell commands that make build systems find this toolkit. */
void query_environment(void);

#endif
