#include "driver/report.h"

#include "driver/text.h"

#include <stdio.h>
#include <stdlib.h>

__attribute__((format(printf, 2, 0))) static void report(const char *level, const char *format, va_list arguments)
{
    fprintf(stderr, "warpcc: %s: %s\n", level, arena_vformat(&driver_arena, format, arguments));
}

void report_fatal(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report("error", format, arguments);
    va_end(arguments);
    exit(EXIT_FAILURE);
}

void report_error(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report("error", format, arguments);
    va_end(arguments);
}

void report_warning(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report("warning", format, arguments);
    va_end(arguments);
}
