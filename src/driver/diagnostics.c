#include "driver/diagnostics.h"

#include <ctype.h>
#include <stdio.h>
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

static LineKind classify(const char *line)
{
    if (text_starts(line, "In file included from "))
        return LINE_INCLUDE;
    if (isdigit((unsigned char)line[0]) && strstr(line, " generated when compiling for "))
        return LINE_COUNT;
    bool is_quoted_source = text_starts(line + strspn(line, " 0123456789"), "|");
    bool has_level = strstr(line, "error: ") || strstr(line, "warning: ");
    return has_level && !is_quoted_source && !strstr(line, ": note: ") ? LINE_HEADLINE : LINE_OTHER;
}

Strings diagnostics_show(const char *text, Strings shown)
{
    Strings lines = text_split(text, "\n");
    Strings headlines = {0};
    Strings held = {0};
    bool is_repeat = false;
    FOR_EACH (line, lines) {
        const char *plain = without_colours(line);
        LineKind kind = classify(plain);
        if (kind == LINE_HEADLINE) {
            is_repeat = strings_search(shown, plain);
            APPEND(&headlines, plain);
        }
        if (kind != LINE_COUNT)
            APPEND(&held, line);
        if (kind == LINE_INCLUDE)
            continue;
        if (!is_repeat)
            FOR_EACH (each, held)
                fprintf(stderr, "%s\n", each);
        held.count = 0;
    }
    if (strchr(text, '\033')) /* The line that ended a colour may have been left out. */
        fputs("\033[0m", stderr);
    return strings_sorted(headlines);
}
