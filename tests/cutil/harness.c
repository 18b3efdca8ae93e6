#include "harness.h"

#include <ftw.h>
#include <unistd.h>

static FILE *messages;

void check(bool holds, const char *message, const char *code, const char *file, int line)
{
    static off_t seen;
    char said[1000] = "";
    seen += pread(fileno(messages), said, sizeof said - 1, seen);
    if (holds && (*message ? strstr(said, message) != NULL : !*said))
        return;
    printf("%s:%d: %s: %s\nexpected message: %s\nactual message: %s\n", file, line,
           holds ? "wrong message" : "wrong result", code, message, said);
    exit(EXIT_FAILURE);
}

const char *write_file(const char *path, const char *bytes, size_t size)
{
    FILE *file = fopen(path, "wb");
    if (!file || fwrite(bytes, 1, size, file) != size || fclose(file) != 0)
        abort();
    return path;
}

bool file_is(const char *path, const char *bytes, size_t size)
{
    char actual[1000];
    FILE *file = fopen(path, "rb");
    if (!file)
        return false;
    bool is_same = fread(actual, 1, sizeof actual, file) == size && memcmp(actual, bytes, size) == 0;
    fclose(file);
    return is_same;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

int main(void)
{
    char folder[] = P_tmpdir "/cutil tëst XXXXXX";
    messages = tmpfile();
    if (!messages || dup2(fileno(messages), STDERR_FILENO) < 0 || !mkdtemp(folder) || chdir(folder) != 0)
        abort();
    run_tests();
    return nftw(folder, remove_entry, 16, FTW_DEPTH | FTW_PHYS) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
