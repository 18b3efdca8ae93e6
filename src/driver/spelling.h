/* spelling.h: what to say about an option that is not in the table. */
#ifndef WARPCC_DRIVER_SPELLING_H
#define WARPCC_DRIVER_SPELLING_H

const char *spelling_complaint(const char *word);
/* Warns if a word that names a library, such as -lineinof, is more likely a mistyped option. */
void spelling_check_library(const char *word);

#endif
