#include "driver/text.h"

#include "driver/os.h"
#include "support/bytes.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

Arena driver_arena;

void strings_add(Strings *strings, const char *const *items, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (items[i])
            APPEND(strings, items[i]);
}

void strings_extend(Strings *strings, Strings more) { strings_add(strings, more.items, more.count); }

bool strings_contain(Strings strings, const char *text)
{
    FOR_EACH (item, strings)
        if (text_equal(item, text))
            return true;
    return false;
}

/* Returns the end of the copy. */
static char *copy_to(char *place, const char *text)
{
    size_t length = strlen(text);
    return (char *)memcpy(place, text, length + 1) + length;
}

const char *strings_join(Strings strings, const char *separator)
{
    size_t size = 1;
    FOR_EACH (item, strings)
        size += strlen(item) + strlen(separator);
    char *joined = arena_alloc(&driver_arena, size);
    char *end = joined;
    FOR_EACH (item, strings)
        end = copy_to(copy_to(end, item_at ? separator : ""), item);
    return joined;
}

static int compare_strings(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

Strings strings_sorted(Strings strings)
{
    Strings all = {0};
    Strings unique = {0};
    strings_extend(&all, strings);
    if (all.count)
        qsort((void *)all.items, all.count, sizeof *all.items, compare_strings);
    FOR_EACH (item, all)
        if (item_at == 0 || !text_equal(item, all.items[item_at - 1]))
            APPEND(&unique, item);
    return unique;
}

bool strings_search(Strings sorted, const char *text)
{
    return sorted.count &&
           bsearch((const void *)&text, (const void *)sorted.items, sorted.count, sizeof text, compare_strings);
}

const char *text_format(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *text = arena_vformat(&driver_arena, format, arguments);
    va_end(arguments);
    return text;
}

const char *text_prefix(const char *text, size_t length)
{
    return memcpy(arena_alloc(&driver_arena, length + 1), text, length);
}

bool text_equal(const char *a, const char *b) { return a && b && strcmp(a, b) == 0; }

bool text_starts(const char *text, const char *prefix) { return strncmp(text, prefix, strlen(prefix)) == 0; }

bool text_ends(const char *text, const char *suffix)
{
    return strlen(text) >= strlen(suffix) && text_equal(text + strlen(text) - strlen(suffix), suffix);
}

bool text_is_number(const char *text) { return *text && !text[strspn(text, "0123456789")]; }

bool text_is_one_of(const char *text, const char *choices)
{
    for (size_t length; text && *choices; choices += length + (choices[length] == '|')) {
        length = strcspn(choices, "|");
        if (strncmp(text, choices, length) == 0 && !text[length])
            return true;
    }
    return false;
}

const char *text_match(const char *text, const char *patterns)
{
    while (*patterns) {
        size_t length = strcspn(patterns, "|*");
        if (strncmp(text, patterns, length) == 0 && (patterns[length] == '*' || !text[length]))
            return text + length;
        patterns += length + strspn(patterns + length, "|*");
    }
    return NULL;
}

Strings text_split(const char *text, const char *separators)
{
    Strings pieces = {0};
    for (text += strspn(text, separators); *text; text += strspn(text, separators)) {
        size_t length = strcspn(text, separators);
        APPEND(&pieces, text_prefix(text, length));
        text += length;
    }
    return pieces;
}

const char *text_without_mark(const char *text)
{
    const char *rest = text_match(text, "\xEF\xBB\xBF*");
    return rest ? rest : text;
}

const char *text_escape(const char *text, const char *special)
{
    char *escaped = arena_alloc(&driver_arena, (2 * strlen(text)) + 1);
    for (char *end = escaped; *text; text++) {
        if (strchr(special, *text))
            *end++ = '\\';
        *end++ = *text;
    }
    return escaped;
}

const char *text_quote(const char *text)
{
    bool is_plain = *text && !strpbrk(text, " \t\r\n\"'\\$`!#&()*;<>?[]{}|~");
    return is_plain ? text : text_format("\"%s\"", text_escape(text, "\"\\$`"));
}

const char *text_json(const char *text)
{
    if (!text)
        return "null";
    text = text_escape(text, "\"\\");
    for (char control[2] = {1}; control[0] < ' '; control[0]++)
        if (strstr(text, control))
            text = text_replace(text, control, text_format("\\u%04x", control[0]));
    return text_format("\"%s\"", text);
}

int text_compare_versions(const char *a, const char *b)
{
    for (; *a && *a == *b && !isdigit((unsigned char)*a); a++)
        b++;
    if (!isdigit((unsigned char)*a) || !isdigit((unsigned char)*b))
        return strcmp(a, b);
    char *a_rest, *b_rest;
    unsigned long first = strtoul(a, &a_rest, 10), second = strtoul(b, &b_rest, 10);
    return first == second ? text_compare_versions(a_rest, b_rest) : (first > second) - (first < second);
}

const char *text_replace(const char *text, const char *old, const char *replacement)
{
    Strings pieces = {0};
    for (const char *found = strstr(text, old); found; found = strstr(text, old)) {
        ADD(&pieces, text_prefix(text, (size_t)(found - text)));
        text = found + strlen(old);
    }
    ADD(&pieces, text);
    return strings_join(pieces, replacement);
}

const char *text_digest(const char *text) { return text_format("%016" PRIx64, bytes_digest(bytes_of_text(text))); }

const char *path_name(const char *path)
{
    const char *root_end = path + os_root_length(path), *name = path + strlen(path);
    while (name > root_end && !strchr(os_folder_marks, name[-1]))
        name--;
    return name;
}

const char *path_folder(const char *path)
{
    size_t length = (size_t)(path_name(path) - path);
    return length ? text_prefix(path, length - (length > os_root_length(path))) : ".";
}

const char *path_suffix(const char *path)
{
    const char *dot = strrchr(path_name(path), '.');
    return dot ? dot : "";
}

const char *path_with_suffix(const char *path, const char *suffix)
{
    return text_format("%.*s%s", (int)(strlen(path) - strlen(path_suffix(path))), path, suffix);
}

const char *path_join(const char *folder, const char *name)
{
    return folder ? text_format("%s%s%s", folder, *folder && !*path_name(folder) ? "" : "/", name) : name;
}
