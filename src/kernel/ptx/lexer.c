#include "kernel/ptx/lexer.h"

#include "support/list.h"

#include <ctype.h>
#include <errno.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

static bool is_digit(char c) { return isdigit((unsigned char)c); }
static bool is_name_character(char c) { return isalnum((unsigned char)c) || c == '_' || c == '$'; }

static const char *skip_name(const char *at)
{
    while (is_name_character(*at))
        at++;
    return at;
}

static const char *skip_blanks(const char *at)
{
    for (;;) {
        const char *comment_end = strncmp(at, "/*", 2) == 0 ? strstr(at + 2, "*/") : NULL;
        if (comment_end)
            at = comment_end + 2;
        else if (strncmp(at, "//", 2) == 0)
            at += strcspn(at, "\n");
        else if (isspace((unsigned char)*at))
            at++;
        else
            return at;
    }
}

static const char *read_number(const char *at, Token *token)
{
    int prefix = *at == '0' ? tolower((unsigned char)at[1]) : 0;
    char after_digits = at[strspn(at, "0123456789")];
    bool is_valid = true;
    char *end;
    errno = 0;
    if (prefix == 'f' || prefix == 'd') {
        *token = (Token){prefix == 'f' ? TOKEN_FLOAT : TOKEN_DOUBLE, .bits = strtoull(at + 2, &end, 16)};
        is_valid = end - (at + 2) == (prefix == 'f' ? 8 : 16);
    } else if (after_digits && strchr(".eE", after_digits)) {
        double real = strtod(at, &end);
        token->kind = TOKEN_DOUBLE;
        memcpy(&token->bits, &real, sizeof real);
    } else {
        *token = (Token){TOKEN_INTEGER, .bits = prefix == 'b' ? strtoull(at + 2, &end, 2) : strtoull(at, &end, 0)};
        is_valid = errno == 0;
        end += *end == 'U';
    }
    if (!is_valid || is_name_character(*end))
        token->kind = TOKEN_INVALID;
    return skip_name(end);
}

static const char *read_token(const char *at, Token *token)
{
    static const char *const pairs[] = {"<<", ">>", "<=", ">=", "==", "!=", "&&", "||"};
    if (is_digit(*at))
        return read_number(at, token);
    if (is_name_character(*at) || (*at == '%' && is_name_character(at[1]))) {
        token->kind = TOKEN_NAME;
        return skip_name(at + 1);
    }
    if (*at == '.' && is_name_character(at[1])) {
        token->kind = TOKEN_DOTTED;
        for (at = skip_name(at + 1); strncmp(at, "::", 2) == 0;)
            at = skip_name(at + 2);
        return at;
    }
    if (*at == '"' && strchr(at + 1, '"')) {
        token->kind = TOKEN_STRING;
        return strchr(at + 1, '"') + 1;
    }
    token->kind = TOKEN_PUNCTUATION;
    for (size_t i = 0; i < COUNT_OF(pairs); i++)
        if (strncmp(at, pairs[i], 2) == 0)
            return at + 2;
    if (ispunct((unsigned char)*at))
        return at + 1;
    token->kind = TOKEN_INVALID;
    return at + strcspn(at, " \t\n,;");
}

Token lexer_next(Arena *arena, const char **cursor)
{
    const char *start = skip_blanks(*cursor);
    Token token = {TOKEN_END};
    *cursor = *start ? read_token(start, &token) : start;
    token.text = arena_format(arena, "%.*s", (int)(*cursor - start), start);
    return token;
}
