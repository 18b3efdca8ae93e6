#include "driver/command_line.h"

#include "driver/environment.h"
#include "driver/options.h"
#include "driver/report.h"
#include "driver/spelling.h"
#include "driver/user_files.h"
#include "driver/words.h"

#include <string.h>

enum { MAX_OPTIONS_FILES = 1000, MAX_OPTIONS_FILE_DEPTH = 32 };

typedef struct {
    Request request;
    /* Words that the table does not accept are already among the host flags, since the option that lets them stay may
     * come last. This is what to say about the first of them otherwise. */
    const char *complaint;
    Strings unknown;
    int depth, files_read;
    size_t bytes_read;
} Parser;

/* An option as it was written. */
typedef struct {
    const Option *option;
    const char *name;
    const char *value; /* NULL unless it is in the same word */
} Match;

static void parse_words(Parser *parser, Strings words);

static Match match_name(const Option *option, const char *name, const char *word)
{
    if (!name || !text_starts(word, name))
        return (Match){0};
    const char *rest = word + strlen(name);
    if (*rest && *rest != '=')
        return (Match){0};
    return (Match){option, name, *rest ? rest + 1 : NULL};
}

/* A whole name comes before a joined value: -lineinfo is not a library. */
static Match match_option(const char *word)
{
    Match joined = {0};
    FOR_OPTIONS (option) {
        Match match = match_name(option, word[1] == '-' ? option->name : option->short_name, word);
        if (match.option)
            return match;
        if (option->joins && text_starts(word, option->short_name))
            joined = (Match){option, option->short_name, word + strlen(option->short_name)};
    }
    return joined;
}

static Strings split_value(const Option *option, const char *value)
{
    Strings whole = {0};
    switch (option->kind) {
    case ARG_LIST: return words_of_list(value);
    case ARG_MACROS: return words_of_macros(value);
    case ARG_WORDS: return words_of_command(value);
    default: ADD(&whole, value); return whole;
    }
}

/* NULL if the option takes `value`. */
static const char *check_value(Match match, const char *value)
{
    const char *wanted = match.option->value;
    if (!wanted)
        return *value ? text_format("'%s' takes no value", match.name) : NULL;
    if (text_equal(wanted, "N") && !text_is_number(value))
        return text_format("'%s' takes a number, not '%s'", match.name, value);
    if (strchr(wanted, '|') && !text_is_one_of(value, wanted))
        return text_format("'%s' does not take '%s'\nhelp: choose from %s", match.name, value,
                           strings_join(text_split(wanted, "|"), ", "));
    if (!*value && match.option->kind == ARG_VALUE)
        return text_format("'%s' needs a value", match.name);
    return NULL;
}

static void set_field(Request *request, Match match, const char *value)
{
    void *field = (char *)request + match.option->field;
    if (match.option->kind == ARG_NONE) {
        *(bool *)field = true;
    } else if (match.option->kind == ARG_VALUE) {
        const char **slot = (const char **)field;
        if (*slot && !text_equal(*slot, value))
            report_warning("'%s' is given as '%s' and as '%s'; the last one counts", match.name, *slot, value);
        *slot = value;
    } else {
        ADD((Strings *)field, value);
    }
}

static void forward(Strings *flags, const char *prefix, const char *value)
{
    if (prefix)
        ADD(flags, text_format("%s%s", prefix, value));
}

static void read_options_file(Parser *parser, const char *path)
{
    if (++parser->depth > MAX_OPTIONS_FILE_DEPTH || ++parser->files_read > MAX_OPTIONS_FILES)
        report_fatal("options files nest more than %d deep or number more than %d at '%s'; does it name itself?",
                     MAX_OPTIONS_FILE_DEPTH, MAX_OPTIONS_FILES, path);
    parse_words(parser, words_of_file(user_files_read_options(path, &parser->bytes_read)));
    parser->depth--;
}

static void apply(Parser *parser, Match match, const char *value)
{
    const Option *option = match.option;
    Request *request = &parser->request;
    if (option->is_refused && !request->complaint)
        request->complaint = text_format("'%s' is not supported: %s", match.name, option->help);
    if (option->phase && (!request->phase || option->phase < request->phase))
        request->phase = option->phase;
    if (option->field)
        set_field(request, match, value);
    forward(&request->host_flags, option->host, value);
    forward(&request->cuda_flags, option->cuda, value);
    forward(&request->kernel_flags, option->kernel, value);
    if (option->implies) {
        size_t written = request->arguments.count;
        parse_words(parser, text_split(option->implies, " "));
        request->arguments.count = written;
    }
    if (option->parse)
        option->parse(request, value);
    if (option->query)
        request->query = option->query;
    if (option->reads_options)
        read_options_file(parser, value);
}

static void record(Parser *parser, Argument argument, const char *word, const char *next)
{
    ADD(&argument.words, word, next);
    APPEND(&parser->request.arguments, argument);
}

static void set_aside(Parser *parser, const char *word, const char *complaint)
{
    record(parser, (Argument){0}, word, NULL);
    ADD(&parser->unknown, word);
    ADD(&parser->request.host_flags, word);
    if (!parser->complaint)
        parser->complaint = complaint ? complaint : spelling_complaint(word);
}

/* Returns whether the option took `next` as its value. */
static bool parse_option(Parser *parser, const char *word, const char *next)
{
    Match match = match_option(word);
    if (!match.option) {
        set_aside(parser, word, NULL);
        return false;
    }
    bool takes_next = match.option->kind != ARG_NONE && !match.value;
    const char *value = takes_next ? next : match.value;
    Strings values = split_value(match.option, value ? value : "");
    const char *complaint = takes_next && !next ? text_format("'%s' needs a value", match.name) : NULL;
    FOR_EACH (each, values)
        complaint = complaint ? complaint : check_value(match, each);
    if (complaint) {
        /* These names mean something to GCC too, which takes more: -Os, -std=gnu++17, -Werror=format, -Werror. */
        if (!text_is_one_of(match.name, "-O|-std|-Werror|-t"))
            report_fatal("%s", complaint);
        set_aside(parser, word, text_equal(match.name, "-t") && match.value ? NULL : complaint);
        return false;
    }
    if (text_equal(match.name, "-l"))
        spelling_check_library(word);
    record(parser, (Argument){match.option->name, value}, word, takes_next ? next : NULL);
    FOR_EACH (each, values)
        apply(parser, match, each);
    return takes_next;
}

static void parse_words(Parser *parser, Strings words)
{
    for (size_t i = 0; i < words.count; i++) {
        const char *word = words.items[i];
        if (word[0] == '-') {
            i += parse_option(parser, word, i + 1 < words.count ? words.items[i + 1] : NULL);
        } else if (word[0]) {
            record(parser, (Argument){0}, word, NULL);
            APPEND(&parser->request.operands, (Operand){word});
        }
    }
}

static void parse_environment(Parser *parser, const char *variable)
{
    const char *text = environment_value(variable);
    if (text)
        parse_words(parser, words_of_file(text));
}

static void settle_unknown_words(Parser *parser)
{
    Request *request = &parser->request;
    if (!parser->complaint || request->forwards_to_compiler)
        return;
    if (!request->forwards_to_linker && !request->complaint)
        request->complaint = parser->complaint;
    Strings known = {0};
    Strings unknown = strings_sorted(parser->unknown);
    FOR_EACH (flag, request->host_flags)
        ADD(strings_search(unknown, flag) ? &request->link_flags : &known, flag);
    request->host_flags = known;
}

Request command_line_parse(Strings arguments)
{
    Parser parser = {0};
    parse_environment(&parser, "NVCC_PREPEND_FLAGS");
    parse_words(&parser, arguments);
    parse_environment(&parser, "NVCC_APPEND_FLAGS");
    settle_unknown_words(&parser);

    Request request = parser.request;
    if (!request.host_compiler)
        request.host_compiler = environment_value("NVCC_CCBIN");
    if (!request.phase)
        request.phase = PHASE_LINK;
    return request;
}
