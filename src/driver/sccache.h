/* sccache.h: working under newer versions of sccache, such as 0.11.
 *
 * It does not run nvcc. It asks for a dry run, runs those of the printed steps that look like nvcc's, and caches the
 * ones that look like a plain compiler's; with warpcc's real steps it would succeed and write no object. So it is shown
 * one step: the driver again, under a name by which it passes for a plain compiler, with the user's words wrapped so
 * that sccache hashes them without reading them. */
#ifndef WARPCC_DRIVER_SCCACHE_H
#define WARPCC_DRIVER_SCCACHE_H

#include "driver/text.h"

/* If `arguments` are sccache's dry run, prints that step and returns true. */
bool sccache_answer_dry_run(Strings arguments);
/* Returns `arguments`, or the user's words if the driver was started as that step. */
Strings sccache_unwrap(const char *program, Strings arguments);

#endif
