#include "driver/dependencies.h"

#include "driver/os.h"

#include <string.h>

/* The prerequisites of the first rule in `text`, still escaped. */
static void add_prerequisites(Strings *paths, const char *text)
{
    text += strcspn(text, " ");
    while (*text && *text != '\n') {
        const char *start = text;
        while (*text && *text != ' ' && *text != '\n' && !text_starts(text, "\\\n"))
            text += text[0] == '\\' && text[1] ? 2 : 1;
        if (text > start)
            APPEND(paths, text_prefix(start, (size_t)(text - start)));
        else
            text += *text == ' ' ? 1 : 2;
    }
}

/* Returns the headers. */
static Strings write_rule(FILE *output, Strings arguments)
{
    Strings paths = {0};
    for (size_t i = 1; i < arguments.count; i++) {
        const char *rule = os_read_file(arguments.items[i]);
        if (rule) /* A source that is not preprocessed has none. */
            add_prerequisites(&paths, rule);
    }
    const char *source = paths.count ? paths.items[0] : "";
    fprintf(output, "%s : %s", arguments.items[0], source);

    Strings sorted = strings_sorted(paths);
    Strings headers = {0};
    FOR_EACH (path, sorted) {
        if (!text_equal(path, source)) {
            fprintf(output, " \\\n    %s", path);
            APPEND(&headers, path);
        }
    }
    fputc('\n', output);
    return headers;
}

void dependencies_merge(FILE *output, Strings arguments) { write_rule(output, arguments); }

void dependencies_merge_with_phonies(FILE *output, Strings arguments)
{
    Strings headers = write_rule(output, arguments);
    FOR_EACH (header, headers)
        fprintf(output, "\n%s:\n", header);
}

const char *dependencies_escape(const char *path)
{
    char *escaped = (char *)text_escape(path, " #$");
    for (char *dollar = strstr(escaped, "\\$"); dollar; dollar = strstr(dollar + 2, "\\$"))
        *dollar = '$';
    return escaped;
}
