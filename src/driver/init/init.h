/* init.h: `warpcc init KIND [FOLDER]`. */
#ifndef WARPCC_DRIVER_INIT_INIT_H
#define WARPCC_DRIVER_INIT_INIT_H

#include "driver/text.h"

/* Takes the words after "init", and returns the exit status. */
int init_main(Strings arguments);
/* NULL if `warpcc` in PATH is this driver, as the projects expect; otherwise a shell command that makes it so. */
const char *init_path_command(void);

#endif
