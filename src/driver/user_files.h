/* user_files.h: the files that a command line names. Each function ends the driver, with a message that names the file,
 * if no tool could read it or it is past a limit. */
#ifndef WARPCC_DRIVER_USER_FILES_H
#define WARPCC_DRIVER_USER_FILES_H

#include "driver/inputs.h"

void user_files_check(Input input);
/* `*bytes_read` counts the bytes of all the options files of a command. */
const char *user_files_read_options(const char *path, size_t *bytes_read);

#endif
