/* quote.h: a Windows program gets its command line as one text, and splits it itself. */
#ifndef WARPCC_SUPPORT_WINDOWS_QUOTE_H
#define WARPCC_SUPPORT_WINDOWS_QUOTE_H

#include "support/arena.h"

/* The text from which a program reads back exactly `word`. */
const char *quote_for_windows(Arena *arena, const char *word);

#endif
