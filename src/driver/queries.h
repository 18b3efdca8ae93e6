/* queries.h: what the driver says about itself. */
#ifndef WARPCC_DRIVER_QUERIES_H
#define WARPCC_DRIVER_QUERIES_H

void query_help(void);
void query_version(void);
void query_toolkit(void);
/* Shell commands that make build systems find this toolkit. */
void query_environment(void);

#endif
