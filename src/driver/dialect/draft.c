#include "driver/dialect/draft.h"

#include "driver/os.h"
#include "support/bytes.h"

#include <stdlib.h>
#include <string.h>

static bool is_high(char c) { return (unsigned char)c >= 0x80; }

/* Whether the bytes before `at` end with the first half of a character of two bytes, and are not UTF-8. */
static bool splits_character(const char *text, const char *at)
{
    const char *start = at;
    while (start > text && is_high(start[-1]))
        start--;
    int owed = 0;
    bool is_utf8 = true;
    for (const char *byte = start; byte < at; byte++) {
        int ones = __builtin_clz(~((unsigned)(unsigned char)*byte << 24));
        is_utf8 &= (ones == 1) == (owed > 0);
        owed = ones == 1 ? owed - 1 : ones - 1;
    }
    return (at - start) % 2 && (!is_utf8 || owed);
}

/* In those encodings a character may end with the byte of a backslash, which would add the next line to a comment. */
static size_t mend_comments(char *text)
{
    size_t count = 0;
    for (char *at = text; (at = strstr(at, "//"));) {
        at += strcspn(at, "\r\n");
        if (at[-1] == '\\' && splits_character(text, at - 1)) {
            at[-1] = ' ';
            count++;
        }
    }
    return count;
}

Draft *draft_open(const char *path)
{
    Bytes file = os_file_kind(path) == FILE_REGULAR ? bytes_read_file(&driver_arena, path) : (Bytes){0};
    if (!file.data)
        return NULL;
    char *text = (char *)file.data;
    /* Compilers take a zero byte for a space. */
    for (char *zero = text; (zero = strchr(zero, '\0')) < text + file.size;)
        *zero = ' ';
    size_t change_count = mend_comments(text);
    Draft *draft = ARENA_NEW(&driver_arena, Draft);
    *draft = (Draft){path, lexer_read(text), text, {.arena = &driver_arena}, change_count};
    return draft;
}

static int compare_places(const void *key, const void *item)
{
    const Token *a = key;
    const Token *b = *(Token *const *)item;
    if (a->line != b->line)
        return (int)(a->line - b->line);
    return a->column < b->column ? -1 : a->column - b->column >= strlen(b->text);
}

const Token *draft_token_at(const Draft *draft, unsigned line, unsigned column)
{
    if (!draft->tokens.count)
        return NULL;
    Token key = {.line = line, .column = column};
    Token **found =
        (Token **)bsearch(&key, (void *)draft->tokens.items, draft->tokens.count, sizeof(Token *), compare_places);
    return found ? *found : NULL;
}

void draft_overwrite(Draft *draft, const Token *first, const Token *last, const char *text)
{
    for (char *at = draft->text + first->offset; at < draft->text + last->offset + strlen(last->text); at++) {
        bool ends_line = at[strspn(at, "\\\r")] == '\n';
        char replacement = *text ? *text++ : ends_line ? *at : ' ';
        draft->change_count += *at != replacement;
        *at = replacement;
    }
}

void draft_erase(Draft *draft, const Token *token) { draft_overwrite(draft, token, token, ""); }

void draft_insert(Draft *draft, const Token *before, const char *text)
{
    draft->change_count += !text_equal(draft_inserted(draft, before), text);
    map_put(&draft->insertions, before, (void *)text);
}

const char *draft_inserted(const Draft *draft, const Token *before) { return map_get(&draft->insertions, before); }

const char *draft_render(const Draft *draft)
{
    Strings pieces = {0};
    size_t written = 0;
    FOR_EACH (token, draft->tokens) {
        const char *insertion = draft_inserted(draft, token);
        if (!insertion)
            continue;
        ADD(&pieces, text_prefix(draft->text + written, token->offset - written), " ", insertion, " ");
        written = token->offset;
        /* The rest of the line goes on a new one with the same number. A directive cannot be broken so. */
        if (!token->is_in_directive)
            ADD(&pieces, text_format("\n#line %u\n%*s", token->line, (int)token->column - 1, ""));
    }
    ADD(&pieces, draft->text + written);
    return strings_join(pieces, "");
}
