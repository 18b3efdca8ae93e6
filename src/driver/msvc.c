#include "driver/msvc.h"

#include "driver/os.h"
#include "driver/report.h"
#include "driver/targets.h"

#include <string.h>

typedef struct {
    const char *patterns; /* without the slash or dash */
    const char *meaning;  /* GCC's flags; NULL where nothing is needed */
    bool has_value;       /* joined to the flag or in the next word, and then joined to the meaning */
    const char *for_msvc; /* more flags, where the target is Microsoft's */
} Switch;

/* Objects name the C runtime. In a link, clang would add the static one. */
#define RUNTIME(kind, library)                                                                                         \
    .for_msvc = "-fms-runtime-lib=" kind " -nostartfiles -Wl,-defaultlib:oldnames,-defaultlib:" library

/* The first row that fits counts. */
static const Switch switches[] = {
    {"D*", "-D", .has_value = true},
    {"U*", "-U", .has_value = true},
    {"I*", "-I", .has_value = true},
    {"external:I*", "-isystem", .has_value = true},
    {"FI*", "-include", .has_value = true},

    {"MT", "-D_MT", RUNTIME("static", "libcmt")},
    {"MTd", "-D_MT -D_DEBUG", RUNTIME("static_dbg", "libcmtd")},
    {"MD", "-D_MT -D_DLL", RUNTIME("dll", "msvcrt")},
    {"MDd", "-D_MT -D_DLL -D_DEBUG", RUNTIME("dll_dbg", "msvcrtd")},
    {"MLd", "-D_DEBUG"},

    {"Od", "-O0"},
    {"O1", "-Os"},
    {"O2|Ox", "-O2"},
    {"Oy-", "-fno-omit-frame-pointer"},
    {"Z7|Zi|ZI", "-g"},
    {"fp:fast", "-ffast-math"},
    {"arch:AVX", "-mavx"},
    {"arch:AVX2", "-march=x86-64-v3"},
    {"arch:AVX512", "-march=x86-64-v4"},
    {"fsanitize=address", "-fsanitize=address"},

    {"std:c++latest|std:c++23preview", "-std=c++23"},
    {"std:*", "-std=", .has_value = true},
    {"GR", "-frtti"},
    {"GR-", "-fno-rtti"},
    {"J", "-funsigned-char"},
    {"Zp", "-fpack-struct=1"},
    {"Zp*", "-fpack-struct=", .has_value = true},
    {"openmp|openmp:*", "-fopenmp"},

    /* Up to level 3, which projects start with, cl says about as much as clang does unasked. */
    {"w|W0", "-w"},
    {"W4", "-Wall"},
    {"Wall", "-Wall -Wextra"},
    {"WX", "-Werror"},
    {"WX-", "-Wno-error"},
    {"W1|W2|W3|Wp64|Wv:*|external:*|diagnostics:*|errorReport:*|analyze*|nologo|FC"},
    {"wd*|we*|wo*|w1*|w2*|w3*|w4*", .has_value = true},

    /* What is so already, and cl's own files, checks and tuning. */
    {"EH*|GX|ML|TP|Zc:*|permissive*|utf-8|source-charset:*|execution-charset:*|fp:*|arch:*|openmp-|bigobj"},
    {"Fd*|Fp*|FS|Yu*|Yc*|Y-|Zm*|Zo*|Zl|MP*|Gm|Gm-|JMC*|RTC*|GS|GS-|sdl|sdl-|guard:*|Qspectre*"},
    {"Ob*|Oi|Oi-|Os|Ot|Oy|GF|GL|GL-|Gd|Gw|Gw-|Gy|Gy-|favor:*"},
};

/* cl takes a dash as well as a slash, and CMake writes one. Of those spellings, these mean nothing to GCC. */
static const char dashed_only_for_cl[] = "-EHsc|-nologo|-Zi|-Z7|-Od|-Ob0|-Ob1|-Ob2|-MDd|-RTC1|-bigobj";
/* These may be nvcc's own options, which have GCC's meaning. */
static const char dashed_for_gcc[] = "-O1|-Os|-Wall";

static const Switch *find_switch(const char *word)
{
    bool is_switch = word[0] == '/' ? !os_file_kind(word) : word[0] == '-' && !text_is_one_of(word, dashed_for_gcc);
    for (size_t i = 0; is_switch && i < COUNT_OF(switches); i++)
        if (text_match(word + 1, switches[i].patterns))
            return &switches[i];
    return NULL;
}

static bool is_for_cl(Strings flags)
{
    FOR_EACH (flag, flags)
        if (flag[0] == '/' ? !strchr(flag + 1, '/') && find_switch(flag) : text_is_one_of(flag, dashed_only_for_cl))
            return true;
    return false;
}

static Strings translate_flags(Strings words, bool is_msvc)
{
    Strings flags = {0};
    for (size_t i = 0; i < words.count; i++) {
        const char *word = words.items[i];
        const Switch *known = find_switch(word);
        if (!known && word[0] == '/' && !os_file_kind(word)) {
            report_warning("ignoring '%s', an option for Microsoft's compiler that warpcc does not know", word);
        } else if (!known) {
            ADD(&flags, word);
        } else if (known->has_value) {
            const char *value = text_match(word + 1, known->patterns);
            if (!*value && ++i == words.count)
                report_fatal("'%s' needs a value", word);
            ADD(&flags, known->meaning ? text_format("%s%s", known->meaning, *value ? value : words.items[i]) : NULL);
        } else if (known->meaning) {
            strings_extend(&flags, text_split(known->meaning, " "));
            if (is_msvc && known->for_msvc)
                strings_extend(&flags, text_split(known->for_msvc, " "));
        }
    }
    return flags;
}

static bool names_cl(const char *compiler)
{
    return text_is_one_of(path_name(compiler), "cl|cl.exe") || os_file_kind(path_join(compiler, "cl.exe"));
}

static const char *find_library(const Request *request, const char *name)
{
    if (os_file_kind(name) || path_name(name) != name)
        return name;
    FOR_EACH (folder, request->library_folders)
        if (os_file_kind(path_join(folder, name)))
            return path_join(folder, name);
    return NULL;
}

/* link looks for a bare x.lib in the library folders. Where there is none, it stands for -lx. */
static void translate_libraries(Request *request)
{
    size_t kept = 0;
    FOR_EACH (operand, request->operands) {
        bool is_library = !operand.is_linker_word && text_ends(operand.text, ".lib");
        const char *path = is_library ? find_library(request, operand.text) : operand.text;
        if (path)
            request->operands.items[kept++] = (Operand){path, operand.is_linker_word};
        else
            ADD(&request->libraries, path_with_suffix(operand.text, ""));
    }
    request->operands.count = kept;
}

/* On Windows, NVIDIA's nvcc always builds for cl. Here that is so wherever cl seems to be in use. */
static bool expects_cl(const Request *request)
{
    if (request->host_compiler)
        return names_cl(request->host_compiler);
    return is_for_cl(request->host_flags) || os_find_program("cl");
}

/* Microsoft's C++ headers would tie the object to /MT, and a project with /MD would then need /NODEFAULTLIB. */
static void leave_runtime_open(Strings *flags)
{
    FOR_EACH (flag, *flags)
        if (text_starts(flag, "-fms-runtime-lib="))
            return;
    ADD(flags, "-D_ALLOW_RUNTIME_LIBRARY_MISMATCH", "-D_USE_ANSI_CPP");
}

void msvc_translate(Request *request)
{
    if (!request->target && targets_native()->system->is_windows && expects_cl(request))
        request->target = "x86_64-pc-windows-msvc";
    bool is_msvc = targets_choose(request)->system->is_msvc;
    if (is_msvc || is_for_cl(request->host_flags))
        request->host_flags = translate_flags(request->host_flags, is_msvc);
    if (is_msvc && request->phase == PHASE_COMPILE)
        leave_runtime_open(&request->host_flags);
    /* It could not read these flags. */
    if (request->host_compiler && names_cl(request->host_compiler))
        request->host_compiler = NULL;
    translate_libraries(request);
}
