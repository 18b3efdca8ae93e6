/* text.h: strings, lists of them and paths. They all live in one arena, which lasts as long as the driver. */
#ifndef WARPCC_DRIVER_TEXT_H
#define WARPCC_DRIVER_TEXT_H

#include "support/list.h"

#include <stdbool.h>

extern Arena driver_arena;

typedef LIST(const char *) Strings;

#define APPEND(list, ...) LIST_PUSH(&driver_arena, list, __VA_ARGS__)
/* Appends each argument that is not NULL. */
#define ADD(strings, ...) strings_add(strings, (const char *[]){__VA_ARGS__}, COUNT_OF(((const char *[]){__VA_ARGS__})))

void strings_add(Strings *strings, const char *const *items, size_t count);
void strings_extend(Strings *strings, Strings more);
bool strings_contain(Strings strings, const char *text);
const char *strings_join(Strings strings, const char *separator);
/* Sorted, with each string once. */
Strings strings_sorted(Strings strings);
bool strings_search(Strings sorted, const char *text);

__attribute__((format(printf, 1, 2))) const char *text_format(const char *format, ...);
const char *text_prefix(const char *text, size_t length);
/* NULL equals nothing. */
bool text_equal(const char *a, const char *b);
bool text_starts(const char *text, const char *prefix);
bool text_ends(const char *text, const char *suffix);
bool text_is_number(const char *text);
/* `choices` is written "a|b|c". */
bool text_is_one_of(const char *text, const char *choices);
/* The same, but a pattern that ends in * is a prefix. Returns the part of `text` after it, or NULL if none fits. */
const char *text_match(const char *text, const char *patterns);
/* Leaves out empty pieces. */
Strings text_split(const char *text, const char *separators);
/* What follows a byte order mark, or else all of it. */
const char *text_without_mark(const char *text);
/* Puts a backslash before each character that is in `special`. */
const char *text_escape(const char *text, const char *special);
/* As one word for a POSIX shell. */
const char *text_quote(const char *text);
/* As a string of JSON, which YAML reads too; NULL gives null. */
const char *text_json(const char *text);
/* Like strcmp, but runs of digits count as numbers. */
int text_compare_versions(const char *a, const char *b);
const char *text_replace(const char *text, const char *old, const char *replacement);
/* Sixteen hexadecimal digits. */
const char *text_digest(const char *text);

const char *path_folder(const char *path);
const char *path_name(const char *path);
/* With its dot; empty if there is none. */
const char *path_suffix(const char *path);
const char *path_with_suffix(const char *path, const char *suffix);
/* `name` itself if `folder` is NULL. */
const char *path_join(const char *folder, const char *name);

#endif
