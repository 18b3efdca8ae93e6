/* syntax.h: as much of C++'s grammar as repairs need. clang has said what stands at a token; these look around it. */
#ifndef WARPCC_DRIVER_SYNTAX_H
#define WARPCC_DRIVER_SYNTAX_H

#include "driver/dialect/lexer.h"

/* The first token of the declaration or statement that holds `token`. */
const Token *syntax_start(const Token *token);
/* The first of `choices` from `token` on that is not in brackets. NULL if the statement or the enclosing brackets end
 * before it; their last token can still be found. */
const Token *syntax_find(const Token *token, const char *choices);
/* The same, from the start of the declaration. */
const Token *syntax_specifier(const Token *token, const char *choices);
/* From `f` to `ns` in `ns::S<T>::f`. */
const Token *syntax_qualified_name(const Token *name);
/* From `ns` or `f` to the last `>` in `ns::f<T>`, and from `a` to `b` in `a##b`. */
const Token *syntax_end_of_name(const Token *name);
/* From the last token of an expression like `s.table[i]`, `ns::f<T>` or `(*p)` to its first. */
const Token *syntax_start_of_operand(const Token *last);
/* Whether `<<<` or `>>>` starts at `token`, with or without spaces. */
bool syntax_starts_three(const Token *token, const char *bracket);
/* The names that the declaration declares, as `a` and `b` in `T a[2], *b;`. None if any has an initialiser. */
Strings syntax_plain_variables(const Token *start);

#endif
