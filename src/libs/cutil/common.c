#include "libs/cutil/common.h"

#include <ctype.h>
#include <errno.h>
#include <stdarg.h>
#include <stdint.h>
#include <string.h>
#include <sys/stat.h>

enum { MAX_FILE_GIB = 1 };

CUTBoolean warpcc_cut_fail(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fputs("cutil: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    return CUTFalse;
}

CUTBoolean cutCheckCondition(int holds, const char *file, int line)
{
    return holds ? CUTTrue : warpcc_cut_fail("the condition at %s:%d does not hold", file, line);
}

void *warpcc_cut_allocate(size_t count, size_t size)
{
    void *memory = calloc(count + 1, size);
    if (!memory)
        warpcc_cut_fail("out of memory");
    return memory;
}

void cutFree(void *memory) { free(memory); }

static FILE *open_file(const char *path, const char *mode, const char *verb)
{
    /* Programs pass on what cutFindFilePath returns. */
    FILE *file = path ? fopen(path, mode) : NULL;
    if (!file)
        warpcc_cut_fail("cannot %s '%s': %s", verb, path ? path : "", path ? strerror(errno) : "the path is NULL");
    return file;
}

static CUTBoolean read_open_file(FILE *file, const char *path, Contents *contents)
{
    struct stat status;
    if (fstat(fileno(file), &status) != 0 || !S_ISREG(status.st_mode))
        return warpcc_cut_fail("cannot read '%s': it is not a regular file", path);
    if ((uintmax_t)status.st_size > MAX_FILE_GIB << 30)
        return warpcc_cut_fail("cannot read '%s': it is larger than %d GiB", path, MAX_FILE_GIB);
    char *memory = warpcc_cut_allocate(status.st_size, 1);
    if (!memory)
        return CUTFalse;
    size_t size = fread(memory, 1, status.st_size, file);
    if (ferror(file)) {
        warpcc_cut_fail("cannot read '%s': %s", path, strerror(errno));
        free(memory);
        return CUTFalse;
    }
    static const char mark[] = "\xEF\xBB\xBF";
    *contents = (Contents){memory, memory + (strncmp(memory, mark, strlen(mark)) ? 0 : strlen(mark)), memory + size};
    return CUTTrue;
}

CUTBoolean warpcc_cut_read(const char *path, Contents *contents)
{
    FILE *file = open_file(path, "rb", "read");
    if (!file)
        return CUTFalse;
    CUTBoolean result = read_open_file(file, path, contents);
    fclose(file);
    return result;
}

FILE *warpcc_cut_create(const char *path) { return open_file(path, "wb", "write"); }

CUTBoolean warpcc_cut_close(FILE *file, const char *path)
{
    bool failed = ferror(file);
    return fclose(file) != 0 || failed ? warpcc_cut_fail("cannot write '%s': %s", path, strerror(errno)) : CUTTrue;
}

const char *warpcc_cut_skip_blanks(const char *at, const char *end)
{
    for (bool in_comment = false; at < end; at++) {
        in_comment = *at == '#' || (in_comment && *at != '\n' && *at != '\r');
        if (!in_comment && !isspace((unsigned char)*at))
            break;
    }
    return at;
}
