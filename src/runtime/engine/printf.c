/* printf.c: printf and assert for kernels. Each conversion is checked, then left to the C library. */
#include "runtime/engine/output.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A GPU too stops once the threads that it holds have failed. */
enum { MOST_FAILED_ASSERTS = 4096 };

typedef struct {
    Mapping *buffer;
    size_t size;
} Text;

typedef struct {
    const char *start;
    size_t offset;
    int count;
} Arguments;

static void append(Text *text, const char *format, ...)
{
    for (Mapping *buffer = text->buffer;;) {
        size_t room = buffer->size - text->size;
        va_list values;
        va_start(values, format);
        int size = vsnprintf(room ? buffer->start + text->size : NULL, room, format, values);
        va_end(values);
        if (size < 0)
            return;
        if ((size_t)size < room) {
            text->size += (size_t)size;
            return;
        }
        size_t larger = 2 * (text->size + (size_t)size + 1);
        char *moved = realloc(buffer->start, larger);
        if (!moved)
            runner_fail_for_memory();
        *buffer = (Mapping){moved, larger};
    }
}

static const void *next_argument(Arguments *arguments, size_t size)
{
    size_t at = round_up(arguments->offset, size);
    arguments->offset = at + size;
    arguments->count++;
    return arguments->start + at;
}

#define NEXT(Type) (*(Type const *)next_argument(arguments, sizeof(Type)))

/* The size of the integer that the length modifier at `length` stands for. */
static size_t integer_bytes(const char *length)
{
    switch (*length) {
    case 'l': return length[1] == 'l' ? sizeof(long long) : sizeof(long);
    case 'j': return sizeof(intmax_t);
    case 'z':
    case 't': return sizeof(size_t);
    default: return sizeof(int);
    }
}

/* Formats the conversion that starts at `percent`, and returns its end. What a GPU does not know is printed as it is.
 */
static const char *convert(Text *text, const char *percent, Arguments *arguments)
{
    const char *width = percent + 1 + strspn(percent + 1, "-+ #0");
    const char *precision = width + (*width == '*' ? 1 : strspn(width, "0123456789"));
    const char *length = *precision == '.' ? precision + 1 + strspn(precision + 1, "0123456789") : precision;
    const char *type = length + strspn(length, "hlLjzt");
    char format[64];
    if (!*type || !strchr("diuoxXcspfFeEgGaA", *type) || type - percent > (int)sizeof format / 2 || !arguments->start) {
        append(text, "%%");
        return percent + 1 + (percent[1] == '%');
    }

    bool is_integer = strchr("diuoxX", *type), is_wide = is_integer && integer_bytes(length) > sizeof(int);
    const char *modifier = is_wide ? "ll" : is_integer && *length == 'h' ? (length[1] == 'h' ? "hh" : "h") : "";
    snprintf(format, sizeof format, "%.*s*%.*s%s%c", (int)(width - percent), percent, (int)(length - precision),
             precision, modifier, *type);
    int columns = *width == '*' ? NEXT(int) : width < precision ? (int)strtol(width, NULL, 10) : 0;
    if (is_wide)
        append(text, format, columns, NEXT(long long));
    else if (is_integer || *type == 'c')
        append(text, format, columns, NEXT(int));
    else if (*type == 's' || *type == 'p')
        append(text, format, columns, NEXT(char *));
    else
        append(text, format, columns, NEXT(double));
    return type + 1;
}

int __warpcc_printf(const char *format, const void *arguments)
{
    if (!format)
        return -1;
    runner_probe_stack();
    Runner *runner = this_runner;
    Text text = {&runner->text};
    Arguments values = {arguments};
    while (*format) {
        size_t plain = strcspn(format, "%");
        append(&text, "%.*s", (int)plain, format);
        format = format[plain] ? convert(&text, format + plain, &values) : format + plain;
    }
    if (!runner->task->device->has_printed)
        runner->task->device->has_printed = true;
    if (text.size)
        output_add(runner, OUTPUT_STDOUT, runner->text.start, text.size);
    return values.count;
}

void __warpcc_assert_failed(const char *condition, const char *file, uint32_t line, const char *function, uint32_t rank)
{
    runner_probe_stack();
    Runner *runner = this_runner;
    if (runner->task->failed_asserts++ >= MOST_FAILED_ASSERTS)
        runner_fail(cudaErrorAssert, NULL);
    WarpccDim block = runner->block.index, thread = position_of(rank, runner->block.size);
    Text text = {&runner->text};
    append(&text, "%s:%u: %s: block: [%u,%u,%u], thread: [%u,%u,%u] Assertion `%s` failed.\n", file, line, function,
           block.x, block.y, block.z, thread.x, thread.y, thread.z, condition);
    output_add(runner, OUTPUT_STDERR, runner->text.start, text.size);
}
