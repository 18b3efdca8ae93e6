#include "driver/gpu/host_compiler.h"

#include "driver/environment.h"
#include "driver/gpu/probe.h"
#include "driver/os.h"

#include <string.h>

static const struct {
    const char *title, *cxx_name, *c_name;
    const char *version_macros[3];
} families[] = {
    [FAMILY_GCC] = {"GCC", "g++", "gcc", {"__GNUC__", "__GNUC_MINOR__", "__GNUC_PATCHLEVEL__"}},
    [FAMILY_CLANG] = {"clang", "clang++", "clang", {"__clang_major__", "__clang_minor__", "__clang_patchlevel__"}},
};

static const char *const platform_macros[] = {"__x86_64__", "__i386__",  "__aarch64__", "__arm__",  "__powerpc64__",
                                              "__riscv",    "__linux__", "_WIN32",      "__APPLE__"};

/* NULL if it is not defined. */
static const char *macro_value(const char *macros, const char *name)
{
    const char *start = text_format("#define %s ", name);
    const char *line = strstr(macros, start);
    return line ? text_prefix(line + strlen(start), strcspn(line + strlen(start), "\r\n")) : NULL;
}

HostCompiler host_compiler_identify(const char *program)
{
    const char *path = os_find_program(program);
    HostCompiler compiler = {.path = path ? os_absolute_path(path) : program};
    Answer answer = PROBE(compiler.path, "-x", "c++", "-dM", "-E", probe_file("empty.cpp", ""));
    if (!answer.succeeded || !macro_value(answer.output, "__GNUC__"))
        return compiler;
    compiler.macros = strings_join(strings_sorted(text_split(answer.output, "\n")), "\n");
    compiler.family = macro_value(compiler.macros, "__clang_major__") ? FAMILY_CLANG : FAMILY_GCC;

    Strings version = {0};
    for (size_t i = 0; i < COUNT_OF(families[0].version_macros); i++)
        ADD(&version, macro_value(compiler.macros, families[compiler.family].version_macros[i]));
    compiler.version = strings_join(version, ".");
    Strings platform = {0};
    for (size_t i = 0; i < COUNT_OF(platform_macros); i++)
        ADD(&platform, macro_value(compiler.macros, platform_macros[i]) ? platform_macros[i] : NULL);
    compiler.platform = strings_join(platform, " ");
    return compiler;
}

/* "g++" of x86_64-linux-gnu-g++-12. */
static const char *base_name(const char *path)
{
    Strings parts = text_split(path_name(path), "-");
    if (parts.count > 1 && !parts.items[parts.count - 1][strspn(parts.items[parts.count - 1], "0123456789.")])
        parts.count--;
    return parts.count ? parts.items[parts.count - 1] : "";
}

static bool is_compiler_name(const char *name)
{
    return text_is_one_of(name, "gcc|clang") ||
           (strstr(name, "++") && text_is_one_of(base_name(name), "g++|clang++|c++"));
}

/* The same file by the same name, as in /bin and /usr/bin. */
static bool is_listed(HostCompilers compilers, const char *path)
{
    FOR_EACH (compiler, compilers)
        if (text_equal(path_name(compiler.path), path_name(path)) && os_same_file(compiler.path, path))
            return true;
    return false;
}

HostCompilers host_compiler_find_all(const char *folder)
{
    Strings folders = environment_folders("PATH");
    ADD(&folders, folder);
    HostCompilers found = {0};
    FOR_EACH (each, folders) {
        Strings names = os_list_folder(each);
        FOR_EACH (name, names) {
            if (!is_compiler_name(name) || is_listed(found, path_join(each, name)))
                continue;
            HostCompiler compiler = host_compiler_identify(path_join(each, name));
            if (compiler.family)
                APPEND(&found, compiler);
        }
    }
    return found;
}

const char *host_compiler_family_name(Family family) { return families[family].title; }

const char *host_compiler_title(const HostCompiler *compiler)
{
    return compiler->family ? text_format("%s %s", families[compiler->family].title, compiler->version)
                            : "not a C++ compiler";
}

bool host_compiler_is_disguised(const HostCompiler *compiler)
{
    Family other = compiler->family == FAMILY_GCC ? FAMILY_CLANG : FAMILY_GCC;
    const char *name = base_name(compiler->path);
    return text_equal(name, families[other].cxx_name) || text_equal(name, families[other].c_name);
}

bool host_compiler_is_well_named(const HostCompiler *compiler)
{
    return text_equal(base_name(compiler->path), families[compiler->family].cxx_name);
}
