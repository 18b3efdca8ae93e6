#include "libs/nvrtc/options.h"

#include <stddef.h>
#include <stdlib.h>
#include <string.h>

typedef bool Handler(Arena *arena, Settings *settings, const char *value);

/* An option with no effect here tunes a GPU's code, or NVIDIA's own compiler. */
typedef struct {
    const char *name, *short_name;
    const char *values;   /* NULL if it takes none; else "" for any, or its choices as in " a b " */
    const char *argument; /* for warpcc, with the value appended */
    size_t flag;          /* of Settings, if not 0 */
    Handler *handle;
} Option;

#define SETS(member) .flag = offsetof(Settings, member)
#define BOOLEAN " true false "

static void add(Arena *arena, Settings *settings, const char *argument)
{
    LIST_PUSH(arena, &settings->job.arguments, argument);
}

/* warpcc would cut a value at its commas, and take quotes for its own. */
static void add_verbatim(Arena *arena, Settings *settings, const char *flag, const char *value)
{
    char *escaped = arena_alloc(arena, 2 * strlen(value) + 1);
    for (char *to = escaped; *value; *to++ = *value++)
        if (strchr("\\\"", *value))
            *to++ = '\\';
    add(arena, settings, "-Xcompiler");
    add(arena, settings, arena_format(arena, "\"%s%s\"", flag, escaped));
}

void options_search_folder(Arena *arena, Settings *settings, const char *folder)
{
    folder = os_absolute_path(arena, folder);
    LIST_PUSH(arena, &settings->job.header_folders, folder);
    add_verbatim(arena, settings, "-I", folder);
}

void options_stand_in(Arena *arena, Settings *settings, const char *path)
{
    if (!strpbrk(path, ",;")) /* clang would cut it there */
        add_verbatim(arena, settings, "-Wp,-remap-file,", arena_format(arena, "%s;.%s", path, path));
}

static bool search(Arena *arena, Settings *settings, const char *value)
{
    options_search_folder(arena, settings, value);
    return true;
}

static bool define(Arena *arena, Settings *settings, const char *value)
{
    add_verbatim(arena, settings, "-D", value);
    return true;
}

static bool include_first(Arena *arena, Settings *settings, const char *value)
{
    add_verbatim(arena, settings, "-include", value);
    return true;
}

static bool choose_architecture(Arena *arena, Settings *settings, const char *value)
{
    (void)arena;
    settings->is_for_machine = strncmp(value, "sm_", strlen("sm_")) == 0;
    if (!settings->is_for_machine && strncmp(value, "compute_", strlen("compute_")) != 0)
        return false;
    char *variant;
    return strtol(strchr(value, '_') + 1, &variant, 10) >= 10 && strlen(variant) <= 1 && strchr("af", *variant);
}

static bool choose_relocatable(Arena *arena, Settings *settings, const char *value)
{
    (void)arena;
    settings->is_relocatable = strcmp(value, "true") == 0;
    return true;
}

// clang-format off
static const Option known_options[] = {
    {"--gpu-architecture", "-arch", "", "-arch=", .handle = choose_architecture},
    {"--define-macro", "-D", "", .handle = define},
    {"--undefine-macro", "-U", "", "-U"},
    {"--include-path", "-I", "", .handle = search},
    {"--pre-include", "-include", "", .handle = include_first},
    {"--no-source-include", "-no-source-include", SETS(skips_source_folder)},
    {"--std", "-std", " c++03 c++11 c++14 c++17 c++20 ", "-std="},
    {"--device-as-default-execution-space", "-default-device", NULL, "-D__WARPCC_DEFAULT_DEVICE__", SETS(is_default_device)},
    {"--device-c", "-dc", SETS(is_relocatable)},
    {"--device-w", "-dw"},
    {"--relocatable-device-code", "-rdc", BOOLEAN, .handle = choose_relocatable},
    {"--dlink-time-opt", "-dlto", SETS(keeps_ir)},
    {"--device-debug", "-G", NULL, "-G"},
    {"--dopt", "-dopt", " on ", "-dopt="},
    {"--generate-line-info", "-lineinfo", NULL, "-lineinfo"},
    {"--use_fast_math", "-use_fast_math", NULL, "-use_fast_math"},
    {"--ftz", "-ftz", BOOLEAN, "-ftz="},
    {"--fmad", "-fmad", BOOLEAN, "-fmad="},
    {"--disable-warnings", "-w", NULL, "-w"},
    {"--Werror", "-Werror", "", "-Werror="},
    {"--Wreorder", "-Wreorder", NULL, "-Wreorder"},
    {"--Wno-deprecated-declarations", "-Wno-deprecated-declarations", NULL, "-Wno-deprecated-declarations"},
    {"--extensible-whole-program", "-ewp", NULL, "-ewp"},

    {"--prec-div", "-prec-div", BOOLEAN}, {"--prec-sqrt", "-prec-sqrt", BOOLEAN},
    {"--builtin-move-forward", "-builtin-move-forward", BOOLEAN},
    {"--builtin-initializer-list", "-builtin-initializer-list", BOOLEAN},
    {"--brief-diagnostics", "-brief-diag", BOOLEAN}, {"--version-ident", "-dQ", BOOLEAN},
    {"--device-stack-protector", "-device-stack-protector", BOOLEAN},
    {"--maxrregcount", "-maxrregcount", ""}, {"--ptxas-options", "-Xptxas", ""}, {"--Ofast-compile", "-Ofc", ""},
    {"--split-compile", "-split-compile", ""}, {"--jump-table-density", "-jtd", ""},
    {"--optimization-info", "-opt-info", ""}, {"--frandom-seed", "-frandom-seed", ""},
    {"--diag-error", "-diag-error", ""}, {"--diag-suppress", "-diag-suppress", ""}, {"--diag-warn", "-diag-warn", ""},
    {"--pch-dir", "-pch-dir", ""}, {"--pch-verbose", "-pch-verbose", BOOLEAN}, {"--pch-messages", "-pch-messages", BOOLEAN},
    {"--extra-device-vectorization", "-extra-device-vectorization"}, {"--restrict", "-restrict"},
    {"--device-int128", "-device-int128"}, {"--gen-opt-lto", "-gen-opt-lto"}, {"--minimal", "-minimal"},
    {"--display-error-number", "-err-no"}, {"--no-display-error-number", "-no-err-no"}, {"--pch", "-pch"},
    {"--no-cache", "-no-cache"}, {"--Wno-deprecated-gpu-targets", "-Wno-deprecated-gpu-targets"},
};
// clang-format on

/* Returns the value, which is empty if there is none, or NULL if `word` is not this option. */
static const char *match(const Option *option, const char *word)
{
    const char *name = word[0] && word[1] == '-' ? option->name : option->short_name;
    if (strncmp(word, name, strlen(name)) != 0)
        return NULL;
    const char *rest = word + strlen(name);
    if (!*rest || !option->values)
        return *rest ? NULL : rest;
    if (*rest == '=' || *rest == ' ')
        return rest + 1 + strspn(rest + 1, " ");
    return strlen(name) == 2 ? rest : NULL;
}

static bool apply(Arena *arena, Settings *settings, const Option *option, const char *value)
{
    if (option->values && (!*value || (*option->values && !strstr(option->values, arena_format(arena, " %s ", value)))))
        return false;
    if (option->flag)
        *(bool *)((char *)settings + option->flag) = true;
    if (option->argument)
        add(arena, settings, arena_format(arena, "%s%s", option->argument, value));
    return !option->handle || option->handle(arena, settings, value);
}

const char *options_read(Arena *arena, Settings *settings, const char *const *options, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        const char *word = options[i] + strspn(options[i], " "), *value = NULL;
        const Option *option = known_options;
        while (option < known_options + COUNT_OF(known_options) && !(value = match(option, word)))
            option++;
        if (!value && *word)
            return arena_format(arena, "nvrtc: error: unknown or unsupported option '%s'\n", word);
        if (value && option->values && !*value && i + 1 < count)
            value = options[++i];
        if (value && !apply(arena, settings, option, value))
            return arena_format(arena, "nvrtc: error: '%s' is no value for %s\n", value, option->name);
    }
    return NULL;
}
