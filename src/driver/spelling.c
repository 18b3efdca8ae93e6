#include "driver/spelling.h"

#include "driver/options.h"
#include "driver/report.h"

#include <string.h>

enum { LONGEST_NAME = 64 };

static size_t smaller(size_t a, size_t b) { return a < b ? a : b; }

/* Levenshtein's, where swapping two neighbours is one edit too. `name` is shorter than LONGEST_NAME. */
static size_t edit_distance(const char *word, const char *name)
{
    size_t length = strlen(name);
    size_t rows[3][LONGEST_NAME];
    for (size_t j = 0; j <= length; j++)
        rows[0][j] = j;
    size_t i = 0;
    for (; word[i]; i++) {
        const size_t *older = rows[(i + 2) % 3], *last = rows[i % 3];
        size_t *row = rows[(i + 1) % 3];
        row[0] = i + 1;
        for (size_t j = 0; j < length; j++) {
            row[j + 1] = smaller(last[j] + (word[i] != name[j]), smaller(last[j + 1], row[j]) + 1);
            if (i && j && word[i] == name[j - 1] && word[i - 1] == name[j])
                row[j + 1] = smaller(row[j + 1], older[j - 1] + 1);
        }
    }
    return rows[i % 3][length];
}

static const char *nearest_name(const char *word)
{
    Strings names = {0};
    FOR_OPTIONS (option)
        ADD(&names, option->name, option->short_name);
    const char *nearest = NULL;
    size_t least = smaller(strlen(word) / 3, 3) + 1;
    FOR_EACH (name, names) {
        size_t distance = edit_distance(word, name);
        if (distance < least) {
            least = distance;
            nearest = name;
        }
    }
    return nearest;
}

const char *spelling_complaint(const char *word)
{
    const char *name = text_prefix(word, smaller(strcspn(word, "="), LONGEST_NAME));
    const char *nearest = nearest_name(name);
    const char *help = nearest ? text_format("did you mean '%s'?", nearest)
                               : text_format("if it is for the host compiler, write '-Xcompiler %s'",
                                             text_quote(text_escape(word, ",")));
    return text_format("unknown option '%s'\nhelp: %s", word, help);
}

/* The other options that start with -l are too short to tell from libraries. */
void spelling_check_library(const char *word)
{
    static const char option[] = "-lineinfo";
    if (edit_distance(word, option) <= 2)
        report_warning("'%s' names a library\nhelp: did you mean '%s'?", word, option);
}
