/* draft.h: a copy of a source file, with changes that move no token to another line or column.
 *
 * Tokens always describe the user's text, and so does what clang says about the copy. Making a change again does
 * nothing, so a caller need not remember which it has made. */
#ifndef WARPCC_DRIVER_DRAFT_H
#define WARPCC_DRIVER_DRAFT_H

#include "driver/dialect/lexer.h"
#include "support/map.h"

typedef struct {
    const char *path;
    Tokens tokens;
    char *text;
    Map insertions; /* from a token to what stands before it */
    size_t change_count;
} Draft;

/* NULL if the file cannot be read. The comments of a file in GBK, Big5 or Shift JIS are mended at once. */
Draft *draft_open(const char *path);
/* NULL if that is between tokens. */
const Token *draft_token_at(const Draft *draft, unsigned line, unsigned column);

/* Writes `text` at `first`, and blanks from there to the end of `last`. `text` must fit on the line of `first`. */
void draft_overwrite(Draft *draft, const Token *first, const Token *last, const char *text);
void draft_erase(Draft *draft, const Token *token);
/* Replaces what was inserted there before. */
void draft_insert(Draft *draft, const Token *before, const char *text);
/* NULL if nothing. */
const char *draft_inserted(const Draft *draft, const Token *before);

/* The text with all its changes. */
const char *draft_render(const Draft *draft);

#endif
