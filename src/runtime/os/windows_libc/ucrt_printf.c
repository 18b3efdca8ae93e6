/* ucrt_printf.c: Microsoft's headers have these functions inline, so its libraries lack them. */
#include <stdarg.h>
#include <stdio.h>

#ifdef _UCRT
/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name) */

int vsnprintf(char *text, size_t size, const char *format, va_list values)
{
    return __stdio_common_vsprintf(_CRT_INTERNAL_PRINTF_STANDARD_SNPRINTF_BEHAVIOR, text, size, format, NULL, values);
}

int snprintf(char *text, size_t size, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    int length = vsnprintf(text, size, format, values);
    va_end(values);
    return length;
}

int vfprintf(FILE *file, const char *format, va_list values)
{
    return __stdio_common_vfprintf(0, file, format, NULL, values);
}

int fprintf(FILE *file, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    int length = vfprintf(file, format, values);
    va_end(values);
    return length;
}

/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */
#endif
