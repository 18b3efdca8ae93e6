#include "libs/cutil/system.h"

#include <errno.h>
#include <locale.h>
#include <process.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

static SRWLOCK lock = SRWLOCK_INIT;

void warpcc_cut_lock(void) { AcquireSRWLockExclusive(&lock); }

void warpcc_cut_unlock(void) { ReleaseSRWLockExclusive(&lock); }

double warpcc_cut_milliseconds(void)
{
    LARGE_INTEGER now, rate;
    QueryPerformanceCounter(&now);
    QueryPerformanceFrequency(&rate);
    return (double)now.QuadPart * 1e3 / (double)rate.QuadPart;
}

/* A thread cannot have a locale of its own with every C runtime, so numbers are respelled for the program's. */
enum { NUMBER_BYTES = 1024 };

static void respell(char *number, char from, char to)
{
    char *point = strchr(number, from);
    if (point)
        *point = to;
}

double warpcc_cut_read_real(const char *text, char **end, bool as_float)
{
    char number[NUMBER_BYTES], *number_end;
    const char *start = text + strspn(text, " \t\r\n");
    size_t length = strspn(start, "0123456789+-.abcdefinptxyABCDEFINPTXY");
    snprintf(number, sizeof number, "%.*s", (int)length, start);
    respell(number, '.', *localeconv()->decimal_point);
    double value = as_float ? strtof(number, &number_end) : strtod(number, &number_end);
    *end = (char *)(number_end == number || length >= sizeof number ? text : start + (number_end - number));
    return value;
}

void warpcc_cut_write_real(FILE *file, int digits, double value)
{
    char number[NUMBER_BYTES];
    snprintf(number, sizeof number, "%.*g", digits, value);
    respell(number, *localeconv()->decimal_point, '.');
    fputs(number, file);
}

int warpcc_cut_start_thread(CUTThread *thread, CUT_THREADROUTINE routine, void *argument)
{
    *thread = (CUTThread)_beginthreadex(NULL, 0, routine, argument, 0, NULL);
    return *thread ? 0 : errno;
}

void cutEndThread(CUTThread thread)
{
    WaitForSingleObject(thread, INFINITE);
    CloseHandle(thread);
}

void cutDestroyThread(CUTThread thread)
{
    TerminateThread(thread, 0);
    CloseHandle(thread);
}
