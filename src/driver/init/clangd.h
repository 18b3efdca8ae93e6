/* clangd.h: what turns a command for nvcc, or no command at all, into the one with which warpcc reads a .cu file. */
#ifndef WARPCC_DRIVER_INIT_CLANGD_H
#define WARPCC_DRIVER_INIT_CLANGD_H

#include "driver/text.h"

/* In clangd's notation, where a final * stands for any ending. */
Strings clangd_removed_options(void);
Strings clangd_added_flags(void);

#endif
