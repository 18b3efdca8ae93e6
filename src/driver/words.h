/* words.h: how nvcc cuts text into words. No shell is involved, so nothing is ever expanded. */
#ifndef WARPCC_DRIVER_WORDS_H
#define WARPCC_DRIVER_WORDS_H

#include "driver/text.h"

/* At commas. Double quotes or a backslash protect one. */
Strings words_of_list(const char *text);
/* The same, but the quotes stay, and parentheses protect too. */
Strings words_of_macros(const char *text);
/* At commas and spaces, with both kinds of quotes: nvcc gives these lists to a shell. */
Strings words_of_command(const char *text);
/* At white space, with double quotes: an options file. */
Strings words_of_file(const char *text);

#endif
