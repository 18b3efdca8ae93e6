#include "libs/cutil/system.h"

#include <locale.h>
#include <stdlib.h>
#include <time.h>

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

void warpcc_cut_lock(void) { pthread_mutex_lock(&lock); }

void warpcc_cut_unlock(void) { pthread_mutex_unlock(&lock); }

double warpcc_cut_milliseconds(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}

static locale_t c_locale;

static void create_c_locale(void) { c_locale = newlocale(LC_ALL_MASK, "C", NULL); }

/* Returns the locale that this thread had. */
static locale_t use_c_locale(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, create_c_locale);
    return uselocale(c_locale);
}

double warpcc_cut_read_real(const char *text, char **end, bool as_float)
{
    locale_t previous = use_c_locale();
    double value = as_float ? strtof(text, end) : strtod(text, end);
    uselocale(previous);
    return value;
}

void warpcc_cut_write_real(FILE *file, int digits, double value)
{
    locale_t previous = use_c_locale();
    fprintf(file, "%.*g", digits, value);
    uselocale(previous);
}

int warpcc_cut_start_thread(CUTThread *thread, CUT_THREADROUTINE routine, void *argument)
{
    return pthread_create(thread, NULL, routine, argument);
}

void cutEndThread(CUTThread thread) { pthread_join(thread, NULL); }

void cutDestroyThread(CUTThread thread) { pthread_cancel(thread); }
