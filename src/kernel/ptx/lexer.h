/* lexer.h: PTX text as tokens. Comments and white space are dropped. */
#ifndef WARPCC_PTX_LEXER_H
#define WARPCC_PTX_LEXER_H

#include "support/arena.h"

#include <stdint.h>

typedef enum {
    TOKEN_END,
    TOKEN_NAME,    /* add, %r1, $L0, _ */
    TOKEN_DOTTED,  /* .reg, .u32, .shared::cta: a directive, a modifier or a selector */
    TOKEN_INTEGER, /* the numbers have no sign */
    TOKEN_FLOAT,
    TOKEN_DOUBLE,
    TOKEN_STRING,
    TOKEN_PUNCTUATION,
    TOKEN_INVALID,
} TokenKind;

typedef struct {
    TokenKind kind;
    const char *text;
    uint64_t bits; /* of a number */
} Token;

/* Reads the token at `*cursor` and moves past it. */
Token lexer_next(Arena *arena, const char **cursor);

#endif
