#include "driver/diagnostics.h"

#include "driver/os.h"
#include "driver/toolkit.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef enum {
    LINE_OTHER,    /* belongs to the diagnostic before it: a note, or quoted source */
    LINE_INCLUDE,  /* belongs to the line after it */
    LINE_HEADLINE, /* starts a diagnostic */
    LINE_COUNT,    /* "2 errors generated when compiling for sm_80.", which would be wrong after merging */
} LineKind;

static const char *without_colours(const char *line)
{
    char *plain = arena_alloc(&driver_arena, strlen(line) + 1);
    for (char *end = plain; *line; line++) {
        if (*line == '\033' && strchr(line, 'm'))
            line = strchr(line, 'm');
        else
            *end++ = *line;
    }
    return plain;
}

static bool is_quoted_source(const char *line) { return text_starts(line + strspn(line, " 0123456789"), "|"); }

static bool is_for_driver(const char *line)
{
    return text_ends(line, "[-W" WARNING_FOR_DRIVER "]") || text_ends(line, "[-W" COMMENT_WARNING "]");
}

/* Reads "file:line:column: level: message", where the file's name may hold colons. */
static Diagnostic *parse_line(const char *line)
{
    for (const char *colon = strchr(line, ':'); colon && !is_quoted_source(line); colon = strchr(colon + 1, ':')) {
        char *end;
        unsigned row = strtoul(colon + 1, &end, 10);
        unsigned column = row && *end == ':' ? strtoul(end + 1, &end, 10) : 0;
        if (!column || !text_starts(end, ": "))
            continue;
        Diagnostic *diagnostic = ARENA_NEW(&driver_arena, Diagnostic);
        const char *message = end + strlen(": ");
        *diagnostic = (Diagnostic){text_prefix(line, (size_t)(colon - line)),
                                   message,
                                   row,
                                   column,
                                   text_starts(message, "error") || text_starts(message, "fatal"),
                                   is_for_driver(line)};
        return diagnostic;
    }
    return NULL;
}

Diagnostics diagnostics_parse(const char *text)
{
    Diagnostics all = {0};
    Strings lines = text_split(without_colours(text), "\n");
    FOR_EACH (line, lines) {
        Diagnostic *diagnostic = parse_line(line);
        if (diagnostic && !text_starts(diagnostic->message, "note: "))
            APPEND(&all, diagnostic);
        else if (diagnostic && all.count)
            APPEND(&all.items[all.count - 1]->notes, diagnostic);
    }
    return all;
}

/* A header that is missing because warpcc lacks it has a stand-in that says so: see cmake/Unsupported.cmake. */
static const char *explained(const char *line)
{
    const char *end = strstr(line, "' file not found");
    const char *name = end;
    while (name && name > line && name[-1] != '\'')
        name--;
    const char *header = end ? text_prefix(name, (size_t)(end - name)) : NULL;
    const char *stand_in = header ? os_read_file(toolkit_path(path_join("unsupported", header))) : NULL;
    Strings parts = text_split(stand_in ? stand_in : "", "\"");
    return parts.count > 1 ? text_replace(line, text_format("'%s' file not found", header), parts.items[1]) : line;
}

static LineKind classify(const char *line)
{
    if (text_starts(line, "In file included from "))
        return LINE_INCLUDE;
    if (isdigit((unsigned char)line[0]) && strstr(line, " generated when compiling for "))
        return LINE_COUNT;
    bool has_level = strstr(line, "error: ") || strstr(line, "warning: ");
    return has_level && !is_quoted_source(line) && !strstr(line, ": note: ") ? LINE_HEADLINE : LINE_OTHER;
}

Strings diagnostics_show(const char *text, Strings shown)
{
    Strings lines = text_split(text, "\n");
    Strings headlines = {0};
    Strings held = {0};
    bool is_hidden = false;
    FOR_EACH (line, lines) {
        const char *plain = without_colours(line);
        LineKind kind = classify(plain);
        if (kind == LINE_HEADLINE) {
            is_hidden = strings_search(shown, plain) || is_for_driver(plain);
            APPEND(&headlines, plain);
        }
        if (kind != LINE_COUNT)
            APPEND(&held, kind == LINE_HEADLINE ? explained(line) : line);
        if (kind == LINE_INCLUDE)
            continue;
        if (!is_hidden)
            FOR_EACH (each, held)
                fprintf(stderr, "%s\n", each);
        held.count = 0;
    }
    if (strchr(text, '\033')) /* The line that ended a colour may have been left out. */
        fputs("\033[0m", stderr);
    return strings_sorted(headlines);
}
