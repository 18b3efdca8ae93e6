#include "driver/gpu/translate.h"

#include "driver/gpu/retarget.h"
#include "driver/gpu/view.h"
#include "driver/os.h"
#include "driver/toolkit.h"

#include <string.h>

enum { FIRST_RELEASE_WITHOUT_32_BITS = 12 };

typedef struct {
    const Request *request;
    const Nvcc *nvcc;
    Retargeting retargeting;
    Strings unknown_options;
    Translation result;
} Translator;

/* Returns the option's new value, or NULL to leave the option out. */
typedef const char *Rewrite(Translator *translator, const char *value);

static const char *leave_out(Translator *translator, const char *value)
{
    (void)translator, (void)value;
    return NULL;
}

static Retargeting *retargeting(Translator *translator)
{
    if (!translator->retargeting.known.count)
        translator->retargeting.known = nvcc_architectures(translator->nvcc);
    return &translator->retargeting;
}

/* Old releases took a real architecture beside -code. */
static const char *rewrite_architecture(Translator *translator, const char *value)
{
    const char *nearest = retarget_architecture(retargeting(translator), value);
    FOR_EACH (argument, translator->request->arguments)
        if (text_equal(argument.option, "--gpu-code"))
            return text_replace(nearest, "sm_", "compute_");
    return nearest;
}

static const char *rewrite_code(Translator *translator, const char *value)
{
    return retarget_code(retargeting(translator), value, translator->request->architecture);
}

static const char *rewrite_generated_code(Translator *translator, const char *value)
{
    return retarget_generated_code(retargeting(translator), value);
}

static const char *rewrite_machine(Translator *translator, const char *value)
{
    if (text_equal(value, "64") || translator->nvcc->major < FIRST_RELEASE_WITHOUT_32_BITS)
        return value;
    ADD(&translator->result.changes, "-m32 becomes -m64");
    return NULL;
}

static const char *rewrite_library(Translator *translator, const char *value)
{
    if (!text_equal(value, "cudartemu"))
        return value;
    ADD(&translator->result.changes, "-lcudartemu becomes -lcudart");
    return "cudart";
}

static const struct {
    const char *option;
    Rewrite *rewrite;
} rewrites[] = {
    {"--gpu", leave_out},
    {"--compiler-bindir", leave_out},
    {"--options-file", leave_out}, /* Its words are among the arguments. */
    {"--gpu-architecture", rewrite_architecture},
    {"--gpu-code", rewrite_code},
    {"--generate-code", rewrite_generated_code},
    {"--machine", rewrite_machine},
    {"--m32", rewrite_machine},
    {"--library", rewrite_library},
};

static Rewrite *rewrite_of(const char *option)
{
    for (size_t i = 0; i < COUNT_OF(rewrites); i++)
        if (text_equal(option, rewrites[i].option))
            return rewrites[i].rewrite;
    return NULL;
}

static const char *spell(const char *option, const char *value)
{
    return value ? text_format("%s=%s", option, value) : option;
}

/* Options that were removed, are too new for this nvcc, or are warpcc's own. There are seldom any. */
static Strings find_unknown_options(const Request *request, const Nvcc *nvcc)
{
    Strings names = {0};
    Strings samples = {0};
    FOR_EACH (argument, request->arguments) {
        if (argument.option && !rewrite_of(argument.option) && !strings_contain(names, argument.option)) {
            ADD(&names, argument.option);
            ADD(&samples, spell(argument.option, argument.value));
        }
    }
    Strings unknown = {0};
    if (!nvcc_knows_options(nvcc, samples))
        FOR_EACH (name, names)
            if (!nvcc_knows_options(nvcc, (Strings){&samples.items[name_at], 1}))
                ADD(&unknown, name);
    return unknown;
}

/* nvcc forwards a flag of GCC's only if it is unlike all of its own, and it must itself know the dialect. */
static const char *translate_host_flag(const char *flag)
{
    static const char *const dialects[][2] = {
        {"gnu++", "c++"}, {"++98", "++03"}, {"++0x", "++11"}, {"++1y", "++14"}, {"++1z", "++17"}, {"++2a", "++20"},
    };
    if (text_starts(flag, "-std=") && strstr(flag, "++")) {
        for (size_t i = 0; i < COUNT_OF(dialects); i++)
            flag = text_replace(flag, dialects[i][0], dialects[i][1]);
        return flag;
    }
    bool collides = text_starts(flag, "-O") || text_starts(flag, "-Werror") || text_starts(flag, "-t");
    return collides ? text_format("-Xcompiler=%s", flag) : flag;
}

static void translate_argument(Translator *translator, Argument argument)
{
    Translation *result = &translator->result;
    Rewrite *rewrite = rewrite_of(argument.option);
    const char *written = argument.value ? argument.value : "";
    const char *value = rewrite ? rewrite(translator, written) : written;
    if (!argument.option && translator->request->forwards_to_compiler)
        ADD(&result->words, translate_host_flag(argument.words.items[0]));
    else if (strings_contain(translator->unknown_options, argument.option))
        ADD(&result->changes, text_format("%s is left out", text_split(argument.words.items[0], "=").items[0]));
    else if (text_equal(value, written))
        strings_extend(&result->words, argument.words);
    else if (value)
        ADD(&result->words, spell(argument.option, value));
}

/* Builds name the headers and libraries of the toolkit that they were given. */
static void leave_cpu_toolkit(Strings *words, const Nvcc *nvcc)
{
    const char *cpu_toolkit = toolkit_path("");
    const char *gpu_toolkit = NULL;
    FOR_EACH (word, *words) {
        if (!strstr(word, cpu_toolkit))
            continue;
        gpu_toolkit = gpu_toolkit ? gpu_toolkit : path_join(view_create(nvcc), "");
        words->items[word_at] = text_replace(word, cpu_toolkit, gpu_toolkit);
    }
}

/* As on the CPU, a program finds the toolkit's shared libraries with no environment set. */
static void add_search_path(Strings *words, const Request *request, const Nvcc *nvcc)
{
    Strings libraries = {0};
    ADD(&libraries, text_equal(request->runtime, "shared") ? "cudart" : NULL);
    FOR_EACH (library, request->libraries)
        ADD(&libraries, text_equal(library, "cudartemu") ? "cudart" : library);
    const char *folder = request->phase == PHASE_LINK && libraries.count ? nvcc_folders(nvcc).libraries : NULL;
    FOR_EACH (library, libraries) {
        if (folder && os_file_kind(path_join(folder, text_format("lib%s.so", library)))) {
            ADD(words, "-Xlinker", text_format("-rpath,\"%s\"", folder));
            return;
        }
    }
}

Translation translate(const Request *request, const Nvcc *nvcc)
{
    Translator translator = {request, nvcc, .unknown_options = find_unknown_options(request, nvcc)};
    FOR_EACH (argument, request->arguments)
        translate_argument(&translator, argument);

    Translation result = translator.result;
    leave_cpu_toolkit(&result.words, nvcc);
    add_search_path(&result.words, request, nvcc);
    strings_extend(&result.changes, translator.retargeting.changes);
    result.changes = strings_sorted(result.changes);
    return result;
}
