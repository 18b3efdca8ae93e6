#include "driver/spelling.h"

#include "driver/options.h"

#include <string.h>

enum { LONGEST_NAME = 64 };

static size_t smaller(size_t a, size_t b) { return a < b ? a : b; }

/* Levenshtein's. `name` is shorter than LONGEST_NAME. */
static size_t edit_distance(const char *word, const char *name)
{
    size_t length = strlen(name);
    size_t row[LONGEST_NAME];
    for (size_t j = 0; j <= length; j++)
        row[j] = j;
    for (; *word; word++) {
        size_t diagonal = row[0]++;
        for (size_t j = 1; j <= length; j++) {
            size_t replaced = diagonal + (*word != name[j - 1]);
            diagonal = row[j];
            row[j] = smaller(replaced, smaller(row[j], row[j - 1]) + 1);
        }
    }
    return row[length];
}

static const char *nearest_name(const char *word)
{
    Strings names = {0};
    FOR_OPTIONS(option)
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
