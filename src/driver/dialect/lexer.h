/* lexer.h: C++ source as tokens, before preprocessing. Any text can be read, well formed or not. */
#ifndef WARPCC_DRIVER_LEXER_H
#define WARPCC_DRIVER_LEXER_H

#include "driver/text.h"

/* Punctuation is one character a token, but for `::`. */
typedef enum { TOKEN_NAME, TOKEN_NUMBER, TOKEN_LITERAL, TOKEN_PUNCTUATION } TokenKind;

typedef struct Token Token;

struct Token {
    TokenKind kind;
    const char *text;
    size_t offset;
    unsigned line, column; /* as clang counts them: from 1, in bytes */
    bool is_in_directive;
    /* Each directive is a chain of its own, and all other tokens are one chain. */
    Token *previous, *next;
};

typedef LIST(Token *) Tokens;

Tokens lexer_read(const char *text);

/* `choices` is written "a|b|c". NULL is none of them. */
bool token_is(const Token *token, const char *choices);
/* From an opening bracket of any of the three kinds to its partner, or NULL. Any other token is its own partner. */
const Token *token_closing(const Token *token);
/* The same from a closing bracket. */
const Token *token_opening(const Token *token);

#endif
