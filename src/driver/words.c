#include "driver/words.h"

#include <string.h>

typedef struct {
    const char *separators;
    const char *quotes;
    const char *escapable; /* Before other characters a backslash is itself, as in a Windows path. */
    bool is_macro;
} Syntax;

/* Copies one word to `word`, and returns the text after it. */
static const char *read_word(const char *text, const Syntax *syntax, char *word)
{
    char quote = 0;
    int depth = 0;
    for (; *text && (quote || depth > 0 || !strchr(syntax->separators, *text)); text++) {
        if (*text == '\\' && text[1] && strchr(syntax->escapable, text[1])) {
            if (syntax->is_macro && quote && text[1] != ',') /* It is part of a string literal. */
                *word++ = '\\';
            *word++ = *++text;
        } else if (quote ? *text == quote : strchr(syntax->quotes, *text) != NULL) {
            quote = quote ? '\0' : *text;
            if (syntax->is_macro)
                *word++ = *text;
        } else {
            if (syntax->is_macro && !quote)
                depth += (*text == '(') - (*text == ')');
            *word++ = *text;
        }
    }
    *word = '\0';
    return text;
}

static Strings split(const char *text, Syntax syntax)
{
    Strings words = {0};
    char *word = arena_alloc(&driver_arena, strlen(text) + 1);
    while (*text) {
        text = read_word(text + strspn(text, syntax.separators), &syntax, word);
        if (*word)
            APPEND(&words, text_prefix(word, strlen(word)));
    }
    return words;
}

Strings words_of_list(const char *text) { return split(text, (Syntax){",", "\"", ",\""}); }

Strings words_of_macros(const char *text) { return split(text, (Syntax){",", "\"", ",\"\\", .is_macro = true}); }

Strings words_of_command(const char *text)
{
    /* Users escape $ORIGIN once for nvcc and once for its shell, so any number of backslashes means the same. */
    char *plain = arena_alloc(&driver_arena, strlen(text) + 1);
    for (char *end = plain; *text; text++) {
        while (*text == '$' && end > plain && end[-1] == '\\')
            *--end = '\0';
        *end++ = *text;
    }
    return split(plain, (Syntax){", \t\n", "\"'", ", \"'\\"});
}

Strings words_of_file(const char *text) { return split(text_without_mark(text), (Syntax){" \t\r\n", "\"", " \"\\$`"}); }
