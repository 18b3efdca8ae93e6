#include "driver/user_files.h"

#include "driver/os.h"
#include "driver/report.h"
#include "support/bytes.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

enum { MAX_SOURCE_GIB = 1, MAX_OPTIONS_MIB = 4, PART_BYTES = 4096 };

/* By a byte order mark, or by the zeros that ASCII then has. NULL for an encoding of single bytes. */
static const char *wide_encoding(Bytes text)
{
    const char *at = text.data;
    if (text.size < 2)
        return NULL;
    bool is_little = memcmp(at, "\xFF\xFE", 2) == 0 || (text.size > 3 && at[0] && !at[1] && !at[3]);
    if (is_little)
        return text.size > 3 && !at[2] && !at[3] ? "UTF-32LE" : "UTF-16LE";
    if (text.size > 3 && !at[0] && !at[1] && at[3])
        return "UTF-32BE";
    return memcmp(at, "\xFE\xFF", 2) == 0 || (text.size > 3 && !at[0] && at[1] && !at[2]) ? "UTF-16BE" : NULL;
}

static void check_encoding(const char *path, Bytes start)
{
    const char *encoding = wide_encoding(start);
    if (encoding)
        report_fatal("'%s' is saved as %s, which is not supported\nhelp: save it as UTF-8", path, encoding);
}

/* A pipe cannot say how long it is, so this reads until it has `most` bytes or more. */
static Bytes read_start(const char *description, const char *path, size_t most)
{
    FILE *file = fopen(path, "rb");
    LIST(Bytes) parts = {0};
    for (size_t size = 0; file && size < most && !feof(file) && !ferror(file); size += PART_BYTES) {
        char *part = arena_alloc(&driver_arena, PART_BYTES);
        APPEND(&parts, (Bytes){part, fread(part, 1, PART_BYTES, file)});
    }
    int error = !file || ferror(file) ? errno : 0; // NOLINT(clang-analyzer-unix.Errno): a failed read has set it
    if (file)
        fclose(file);
    if (error)
        report_fatal("cannot read %s'%s': %s", description, path, strerror(error));
    return bytes_join(&driver_arena, parts.items, parts.count);
}

void user_files_check(Input input)
{
    FileKind kind = os_file_kind(input.path);
    if (kind == FILE_MISSING || kind == FILE_FOLDER)
        report_fatal("cannot read '%s': %s", input.path, strerror(kind == FILE_FOLDER ? EISDIR : errno));
    if (kind == FILE_SPECIAL && input.kind == INPUT_CUDA && !text_equal(input.path, os_null_device))
        report_fatal("'%s' is a pipe or a device, but a CUDA source must be read twice\nhelp: save it in a file",
                     input.path);
    if (kind != FILE_REGULAR || !input.language)
        return;
    if (os_file_size(input.path) > (uint64_t)MAX_SOURCE_GIB << 30)
        report_fatal("'%s' is larger than the %d GiB that a source may have", input.path, MAX_SOURCE_GIB);
    check_encoding(input.path, read_start("", input.path, PART_BYTES));
}

const char *user_files_read_options(const char *path, size_t *bytes_read)
{
    const size_t most = (size_t)MAX_OPTIONS_MIB << 20;
    Bytes text = read_start("options file ", path, most - *bytes_read + 1);
    check_encoding(path, text);
    if (strlen(text.data) < text.size)
        report_fatal("options file '%s' is not text: it holds a zero byte", path);
    if ((*bytes_read += text.size) > most)
        report_fatal("options files hold more than %d MiB in all at '%s'", MAX_OPTIONS_MIB, path);
    return text.data;
}
