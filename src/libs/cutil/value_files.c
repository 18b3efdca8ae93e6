/* value_files.c: text files of values. A written one is a line "# epsilon", then each value and a space.
 * The values of a file of bytes are characters, not numbers. */
#include "libs/cutil/common.h"

#include <ctype.h>
#include <string.h>

enum { MAX_QUOTED = 24 };

/* The scanners count the values, and store them too unless `data` is NULL. */

static CUTBoolean scan_numbers(const char *path, Contents file, Type type, void *data, size_t *count)
{
    *count = 0;
    for (const char *at = file.start; (at = warpcc_cut_skip_blanks(at, file.end)) < file.end; ++*count) {
        double value;
        const char *after = warpcc_cut_parse(type, at, &value);
        if (!after || (after < file.end && warpcc_cut_skip_blanks(after, after + 1) == after)) {
            size_t line = 1, length = strcspn(at, " \t\r\n");
            for (const char *before = file.start; before < at; before++)
                line += *before == '\n';
            return warpcc_cut_fail("%s:%zu: '%.*s' is not %s", path, line,
                                   length < MAX_QUOTED ? (int)length : MAX_QUOTED, at, warpcc_cut_types[type].name);
        }
        if (data)
            element_set(type, data, *count, value);
        at = after;
    }
    return CUTTrue;
}

/* Where the text is just what write_file makes, a byte is known by its place, and may be white space itself. */
static bool is_spaced_evenly(const char *at, const char *end)
{
    for (; end - at >= 2 && at[1] == ' '; at += 2) {
    }
    return (end - at == 1 && at[0] == '\n') || (end - at == 2 && at[0] == '\r' && at[1] == '\n');
}

static void scan_bytes(Contents file, char *data, size_t *count)
{
    const char *header_end = strncmp(file.start, "# ", 2) == 0 ? strchr(file.start, '\n') : NULL;
    const char *at = header_end ? header_end + 1 : file.start;
    bool is_even = header_end && is_spaced_evenly(at, file.end);
    for (*count = 0; at < file.end; at += is_even ? 2 : 1) {
        if (is_even ? at[1] != ' ' : isspace((unsigned char)*at))
            continue;
        if (data)
            data[*count] = *at;
        ++*count;
    }
}

static CUTBoolean scan(const char *path, Contents file, Type type, void *data, size_t *count)
{
    if (type != TYPE_UCHAR)
        return scan_numbers(path, file, type, data, count);
    scan_bytes(file, data, count);
    return CUTTrue;
}

/* The first scan finds any fault, so that a failure changes nothing. */
static CUTBoolean load(const char *path, Contents file, Type type, void **data, unsigned *count)
{
    size_t found;
    if (!scan(path, file, type, NULL, &found))
        return CUTFalse;
    if (*data && *count != found)
        return warpcc_cut_fail("'%s' has %zu values, but the array is for %u", path, found, *count);
    if (!*data && !(*data = warpcc_cut_allocate(found, warpcc_cut_types[type].size)))
        return CUTFalse;
    *count = (unsigned)found;
    return scan(path, file, type, *data, &found);
}

static CUTBoolean read_file(const char *path, Type type, void **data, unsigned *count)
{
    Contents file;
    if (!warpcc_cut_read(path, &file))
        return CUTFalse;
    CUTBoolean result = load(path, file, type, data, count);
    free(file.memory);
    return result;
}

static CUTBoolean write_file(const char *path, Type type, const void *data, unsigned count, double epsilon)
{
    FILE *file = warpcc_cut_create(path);
    if (!file)
        return CUTFalse;
    fputs("# ", file);
    warpcc_cut_print(file, type, epsilon);
    fputc('\n', file);
    for (unsigned i = 0; i < count; i++) {
        if (type == TYPE_UCHAR)
            fputc(((const unsigned char *)data)[i], file);
        else
            warpcc_cut_print(file, type, element_get(type, data, i));
        fputc(' ', file);
    }
    fputc('\n', file);
    return warpcc_cut_close(file, path);
}

#define READER(suffix, Element, type)                                                                                  \
    CUTBoolean cutReadFile##suffix(const char *path, Element **data, unsigned *count, bool verbose)                    \
    {                                                                                                                  \
        (void)verbose;                                                                                                 \
        return read_file(path, type, (void **)data, count);                                                            \
    }

#define REAL_FILES(suffix, Element, type)                                                                              \
    READER(suffix, Element, type)                                                                                      \
    CUTBoolean cutWriteFile##suffix(const char *path, const Element *data, unsigned count, Element epsilon,            \
                                    bool verbose)                                                                      \
    {                                                                                                                  \
        (void)verbose;                                                                                                 \
        return write_file(path, type, data, count, epsilon);                                                           \
    }

#define INTEGER_FILES(suffix, Element, type)                                                                           \
    READER(suffix, Element, type)                                                                                      \
    CUTBoolean cutWriteFile##suffix(const char *path, const Element *data, unsigned count, bool verbose)               \
    {                                                                                                                  \
        (void)verbose;                                                                                                 \
        return write_file(path, type, data, count, 0);                                                                 \
    }

REAL_FILES(f, float, TYPE_FLOAT)
REAL_FILES(d, double, TYPE_DOUBLE)
INTEGER_FILES(i, int, TYPE_INT)
INTEGER_FILES(ui, unsigned, TYPE_UINT)
INTEGER_FILES(b, char, TYPE_UCHAR)
INTEGER_FILES(ub, unsigned char, TYPE_UCHAR)
