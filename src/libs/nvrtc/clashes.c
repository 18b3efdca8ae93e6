#include "libs/nvrtc/clashes.h"

#include <ctype.h>
#include <string.h>

/* clang stops after 20 errors, so one round may not show every clash. */
enum { MAX_ROUNDS = 5 };

#define RELEASES "warpcc-own-names.h"

static const char *next_line(const char *at)
{
    at += strcspn(at, "\n");
    return *at ? at + 1 : at;
}

static bool line_has(const char *line, const char *text)
{
    return bytes_find((Bytes){line, strcspn(line, "\n")}, bytes_of_text(text));
}

/* A message is followed by its line of source, and then by a caret. The result may be empty. */
static const char *name_at_caret(Arena *arena, const char *message)
{
    const char *source = next_line(message), *marks = next_line(source);
    size_t column = strcspn(marks, "^\n"), length = 0;
    if (marks[column] != '^' || column >= (size_t)(marks - source))
        return "";
    while (isalnum((unsigned char)source[column + length]) || source[column + length] == '_')
        length++;
    return arena_format(arena, "%.*s", (int)length, source + column);
}

/* Whether the error has a note about an earlier meaning outside the job's own files, whose paths are relative. */
static bool is_clash(Arena *arena, const char *error, const char *name)
{
    bool repeats = line_has(error, "redefinition") || line_has(error, "redeclaration") || line_has(error, "conflicts");
    const char *expansion = arena_format(arena, "note: expanded from macro '%s'", name);
    for (const char *line = next_line(error); *line && !line_has(line, " error: "); line = next_line(line))
        if (*line == '/' && line_has(line, repeats ? " note: " : expansion))
            return true;
    return false;
}

static bool find_more(Arena *arena, Words *names, const char *log)
{
    size_t old_count = names->count;
    for (const char *line = log; *line; line = next_line(line)) {
        if (!line_has(line, " error: "))
            continue;
        const char *name = name_at_caret(arena, line);
        bool is_new = isalpha((unsigned char)*name) && is_clash(arena, line, name);
        FOR_EACH (known, *names)
            is_new &= strcmp(known, name) != 0;
        if (is_new)
            LIST_PUSH(arena, names, name);
    }
    return names->count > old_count;
}

/* Each name is a macro while the prelude is read, and no longer. */
static JitResult compile_renamed(Arena *arena, const JitJob *given, Words names)
{
    JitJob job = {.reads_headers = given->reads_headers, .header_folders = given->header_folders};
    const char *releases = "";
    FOR_EACH (name, names) {
        LIST_PUSH(arena, &job.arguments, arena_format(arena, "-D%s=__system_%s", name, name));
        releases = arena_format(arena, "%s#undef %s\n", releases, name);
    }
    FOR_EACH (argument, given->arguments) {
        LIST_PUSH(arena, &job.arguments, argument);
        if (argument_at == 0)
            LIST_PUSH(arena, &job.arguments, "-Xcompiler=-include" RELEASES);
    }
    FOR_EACH (file, given->files)
        LIST_PUSH(arena, &job.files, file);
    LIST_PUSH(arena, &job.files, (JitFile){RELEASES, bytes_of_text(releases)});
    return jit_compile(arena, &job);
}

JitResult clashes_compile(Arena *arena, const JitJob *job)
{
    JitResult first = jit_compile(arena, job), latest = first;
    Words names = {0};
    for (int round = 0; round < MAX_ROUNDS && !latest.output.data && find_more(arena, &names, latest.log); round++)
        latest = compile_renamed(arena, job, names);
    return latest.output.data ? latest : first;
}
