/* manual.h: the man page and the shells' completions, written from the table of options. The build installs them. */
#ifndef WARPCC_DRIVER_MANUAL_H
#define WARPCC_DRIVER_MANUAL_H

void manual_print_page(void);
void manual_print_for_bash(void);
void manual_print_for_zsh(void);

#endif
