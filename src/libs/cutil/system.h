/* system.h: all that cutil needs of an operating system. Its files also have cutEndThread and cutDestroyThread. */
#ifndef WARPCC_CUTIL_SYSTEM_H
#define WARPCC_CUTIL_SYSTEM_H

#include <multithreading.h>

#include <stdbool.h>
#include <stdio.h>

#ifdef _WIN32
#define IS_WINDOWS true
#define PATH_MARKS "/\\"
#else
#define IS_WINDOWS false
#define PATH_MARKS "/"
#endif

/* There is one lock. */
void warpcc_cut_lock(void);
void warpcc_cut_unlock(void);
/* A monotonic clock. */
double warpcc_cut_milliseconds(void);

/* As strtof or strtod, and printf's %g, do in the "C" locale. */
double warpcc_cut_read_real(const char *text, char **end, bool as_float);
void warpcc_cut_write_real(FILE *file, int digits, double value);

/* Returns 0, or a value of errno. */
int warpcc_cut_start_thread(CUTThread *thread, CUT_THREADROUTINE routine, void *argument);

#endif
