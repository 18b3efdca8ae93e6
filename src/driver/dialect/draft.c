#include "driver/dialect/draft.h"

#include "driver/os.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

Draft *draft_open(const char *path)
{
    const char *text = os_file_kind(path) == FILE_REGULAR ? os_read_file(path) : NULL;
    if (!text)
        return NULL;
    Draft *draft = ARENA_NEW(&driver_arena, Draft);
    *draft = (Draft){path, lexer_read(text), arena_format(&driver_arena, "%s", text), {.arena = &driver_arena}};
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

bool draft_save(const Draft *draft, const char *path)
{
    FILE *file = fopen(path, "wb");
    if (!file)
        return false;
    size_t written = 0;
    FOR_EACH (token, draft->tokens) {
        const char *insertion = draft_inserted(draft, token);
        if (!insertion)
            continue;
        fprintf(file, "%.*s %s ", (int)(token->offset - written), draft->text + written, insertion);
        written = token->offset;
        /* The rest of the line goes on a new one with the same number. A directive cannot be broken so. */
        if (!token->is_in_directive)
            fprintf(file, "\n#line %u\n%*s", token->line, (int)token->column - 1, "");
    }
    fputs(draft->text + written, file);
    bool has_failed = ferror(file);
    return fclose(file) == 0 && !has_failed;
}
