#include "driver/dialect/lexer.h"

#include <ctype.h>
#include <string.h>

static bool is_in_name(char c) { return isalnum((unsigned char)c) || c == '_' || c == '$' || (unsigned char)c >= 0x80; }

/* The length of the backslash and line break at `at`, or 0. */
static size_t splice_length(const char *at)
{
    size_t blanks = *at == '\\' ? strspn(at + 1, " \t\r") : 0;
    return *at == '\\' && at[blanks + 1] == '\n' ? blanks + 2 : 0;
}

static const char *past(const char *at, const char *terminator)
{
    const char *found = strstr(at, terminator);
    return found ? found + strlen(terminator) : at + strlen(at);
}

/* Stops at a token, or at the break that ends a logical line. */
static const char *skip_blanks(const char *at)
{
    for (bool is_comment = false; *at && *at != '\n';) {
        is_comment |= text_starts(at, "//");
        if (splice_length(at))
            at += splice_length(at);
        else if (is_comment || isspace((unsigned char)*at))
            at++;
        else if (text_starts(at, "/*"))
            at = past(at + 2, "*/");
        else
            break;
    }
    return at;
}

/* A lone quote, as in `#error don't`, ends with its line. */
static const char *skip_quoted(const char *at)
{
    char quote = *at++;
    while (*at && *at != '\n' && *at != quote)
        at += splice_length(at) ? splice_length(at) : *at == '\\' && at[1] ? 2 : 1;
    return at + (*at == quote);
}

static const char *skip_number(const char *at)
{
    for (at++; is_in_name(*at) || *at == '.' || (*at == '\'' && is_in_name(at[1])) ||
               ((*at == '+' || *at == '-') && strchr("eEpP", at[-1]));)
        at++;
    return at;
}

static const char *skip_token(const char *at, TokenKind *kind)
{
    *kind = TOKEN_LITERAL;
    if (*at == '"' || *at == '\'')
        return skip_quoted(at);
    if (isdigit((unsigned char)at[*at == '.'])) {
        *kind = TOKEN_NUMBER;
        return skip_number(at);
    }
    const char *end = at;
    while (is_in_name(*end))
        end++;
    if (*end == '"' && text_is_one_of(text_prefix(at, (size_t)(end - at)), "R|LR|uR|UR|u8R"))
        return past(end, text_format(")%.*s\"", (int)strcspn(end + 1, "(\n"), end + 1));
    *kind = end > at ? TOKEN_NAME : TOKEN_PUNCTUATION;
    return end > at ? end : at + (text_starts(at, "::") ? 2 : 1);
}

typedef struct {
    const char *text, *counted, *line_start;
    unsigned line;
} Position;

static Token *make_token(Position *position, const char *at)
{
    for (; position->counted < at; position->counted++) {
        if (*position->counted == '\n') {
            position->line++;
            position->line_start = position->counted + 1;
        }
    }
    Token *token = ARENA_NEW(&driver_arena, Token);
    token->text = text_prefix(at, (size_t)(skip_token(at, &token->kind) - at));
    token->offset = (size_t)(at - position->text);
    token->line = position->line;
    token->column = (unsigned)(at - position->line_start) + 1;
    return token;
}

Tokens lexer_read(const char *text)
{
    Tokens tokens = {0};
    Position position = {text, text, text, 1};
    Token *last_of_code = NULL;
    for (const char *at = text_without_mark(text); *at;) {
        at = skip_blanks(at);
        bool is_directive = *at == '#';
        Token *last_of_directive = NULL;
        Token **last = is_directive ? &last_of_directive : &last_of_code;
        while (*at && *at != '\n') {
            Token *token = make_token(&position, at);
            token->is_in_directive = is_directive;
            token->previous = *last;
            if (*last)
                (*last)->next = token;
            *last = token;
            APPEND(&tokens, token);
            at = skip_blanks(at + strlen(token->text));
        }
        at += *at == '\n';
    }
    return tokens;
}

bool token_is(const Token *token, const char *choices) { return token && text_is_one_of(token->text, choices); }

static int nesting(const Token *token) { return token_is(token, "(|[|{") - token_is(token, ")|]|}"); }

const Token *token_closing(const Token *token)
{
    for (int depth = 0; token && (depth += nesting(token)) > 0;)
        token = token->next;
    return token;
}

const Token *token_opening(const Token *token)
{
    for (int depth = 0; token && (depth += nesting(token)) < 0;)
        token = token->previous;
    return token;
}
