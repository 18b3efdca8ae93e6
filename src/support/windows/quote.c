#include "support/windows/quote.h"

#include <string.h>

/* Backslashes are plain unless a quote follows, and then they pair up. */
const char *quote_for_windows(Arena *arena, const char *word)
{
    if (*word && !strpbrk(word, " \t\n\v\"&|<>^()*?"))
        return word;
    char *quoted = arena_alloc(arena, (2 * strlen(word)) + sizeof "\"\""), *end = quoted;
    *end++ = '"';
    for (; *word; word++) {
        char after_backslashes = word[strspn(word, "\\")];
        if (after_backslashes == '"' || !after_backslashes)
            *end++ = '\\';
        *end++ = *word;
    }
    *end = '"';
    return quoted;
}
