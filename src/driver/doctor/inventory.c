#include "driver/doctor/inventory.h"

#include "driver/environment.h"
#include "driver/gpu/host_compiler.h"
#include "driver/gpu/probe.h"
#include "driver/gpu/retarget.h"
#include "driver/gpu/target.h"
#include "driver/init/init.h"
#include "driver/os.h"
#include "driver/toolkit.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *name;
    const char *programs; /* "a|b": the first that is found */
    const char *version_option;
    const char *install;
} Tool;

static const Tool tools[] = {
    {"cmake", "cmake", "--version", "sudo apt install cmake"},
    {"make", "make", "--version", "sudo apt install make"},
    {"ninja", "ninja", "--version", "sudo apt install ninja-build"},
    {"meson", "meson", "--version", "sudo apt install meson"},
    {"qmake", "qmake6|qmake", "-query QT_VERSION", "sudo apt install qmake6"},
    {"msbuild", "msbuild", "-version -nologo", "install Visual Studio's build tools, on Windows"},
    {"ccache", "ccache", "--version", "sudo apt install ccache"},
    {"sccache", "sccache", "--version", "sudo apt install sccache"},
};

/* These change every build, and are easily forgotten. */
static const char *const steering_variables[] = {"WARPCC_TARGET", "WARPCC_NVCC", "NVCC_CCBIN", "NVCC_PREPEND_FLAGS",
                                                 "NVCC_APPEND_FLAGS"};

/* Runs a program that should print its version. */
static Finding examine(const char *name, const char *path, const char *options, const char *install)
{
    Strings argv = {0};
    ADD(&argv, path);
    strings_extend(&argv, text_split(options, " "));
    Answer answer = probe_run(argv);
    if (!answer.succeeded)
        return (Finding){STATUS_FAULT, name, NULL, path, probe_cause(answer), install};
    return (Finding){STATUS_OK, name, probe_version(answer.output), path};
}

static void add_environment(Findings *findings)
{
    for (size_t i = 0; i < COUNT_OF(steering_variables); i++) {
        const char *name = steering_variables[i];
        const char *value = environment_value(name);
        if (!value)
            continue;
        bool is_wrong = text_equal(name, "WARPCC_TARGET") && target_of_environment() == TARGET_INVALID;
        findings_add(findings, SECTION_WARPCC,
                     (Finding){is_wrong ? STATUS_FAULT : STATUS_NOTE, name, .detail = text_format("set to '%s'", value),
                               .fix = is_wrong ? "set it to cpu or gpu" : NULL});
    }
    if (init_path_command())
        findings_add(
            findings, SECTION_WARPCC,
            (Finding){STATUS_NOTE, "PATH", .detail = "does not lead to this warpcc", .fix = init_path_command()});
}

void inventory_warpcc(Findings *findings)
{
    findings_add(findings, SECTION_WARPCC,
                 (Finding){STATUS_OK, "warpcc", WARPCC_VERSION, toolkit_root(),
                           text_format("stands in for CUDA %d.%d", CUDA_MAJOR, CUDA_MINOR)});
    findings_add(findings, SECTION_WARPCC,
                 examine("clang", toolkit_llvm_program("clang"), "--version",
                         text_format("sudo apt install --reinstall clang-%s", WARPCC_LLVM_MAJOR)));
    add_environment(findings);
}

void inventory_compilers(Findings *findings)
{
    Strings seen = {0};
    HostCompilers compilers = host_compiler_find_all(NULL);
    /* A compiler is listed once, and again for each name that misleads. */
    FOR_EACH (compiler, compilers) {
        bool is_disguised = host_compiler_is_disguised(&compiler);
        if (!is_disguised && strings_contain(seen, compiler.macros))
            continue;
        ADD(&seen, is_disguised ? NULL : compiler.macros);
        const char *family = host_compiler_family_name(compiler.family);
        findings_add(findings, SECTION_COMPILERS,
                     (Finding){is_disguised ? STATUS_NOTE : STATUS_OK, family, compiler.version, compiler.path,
                               is_disguised ? text_format("this %s is really %s, and warpcc treats it so",
                                                          path_name(compiler.path), family)
                                            : NULL});
    }
    if (!compilers.count)
        findings_add(
            findings, SECTION_COMPILERS,
            (Finding){STATUS_NOTE, "none", .detail = "no C++ compiler is in PATH", .fix = "sudo apt install g++"});
}

Nvccs inventory_toolkits(Findings *findings, bool needs_gpu)
{
    Nvccs toolkits = nvcc_find_all();
    FOR_EACH (nvcc, toolkits) {
        NvccArchitectures known = nvcc_architectures(&nvcc);
        findings_add(
            findings, SECTION_TOOLKITS,
            (Finding){STATUS_OK, "CUDA", nvcc.version, nvcc.path,
                      text_format("sm_%d to sm_%d%s", retarget_number(known, 0), retarget_number(known, INT_MAX),
                                  nvcc_at == 0 ? "; --gpu uses this one" : "")});
    }
    if (!toolkits.count)
        findings_add(findings, SECTION_TOOLKITS,
                     needs_gpu ? (Finding){STATUS_FAULT, "none", .detail = nvcc_absence(), .fix = nvcc_absence_fix()}
                               : (Finding){STATUS_NOTE, "none", .detail = "only --gpu needs one"});
    return toolkits;
}

static Finding no_gpu(const char *program, Answer answer, bool needs_gpu)
{
    if (!program && !needs_gpu)
        return (Finding){STATUS_NOTE, "none", .detail = "only programs built with --gpu need one"};
    const char *fix = strstr(answer.output, "mismatch") ? "restart this machine, as the driver has been updated"
                                                        : "sudo apt install nvidia-driver, and restart this machine";
    return (Finding){needs_gpu ? STATUS_FAULT : STATUS_NOTE, "none", .fix = fix,
                     .detail = program ? probe_cause(answer) : "NVIDIA's driver, with nvidia-smi, is not installed"};
}

int inventory_gpus(Findings *findings, bool needs_gpu)
{
    int first = 0;
    const char *program = os_find_program("nvidia-smi");
    Answer answer = PROBE("nvidia-smi", "--query-gpu=name,compute_cap,driver_version", "--format=csv,noheader");
    Strings lines = text_split(answer.succeeded ? answer.output : "", "\r\n");
    FOR_EACH (line, lines) {
        Strings fields = text_split(text_replace(line, ", ", "\n"), "\n");
        if (fields.count != 3)
            continue;
        int architecture = (int)strtol(text_replace(fields.items[1], ".", ""), NULL, 10);
        first = first ? first : architecture;
        findings_add(findings, SECTION_GPUS,
                     (Finding){STATUS_OK, fields.items[0],
                               .detail = text_format("sm_%d, driver %s", architecture, fields.items[2])});
    }
    if (!first)
        findings_add(findings, SECTION_GPUS, no_gpu(program, answer, needs_gpu));
    return first;
}

static const char *find_tool(const Tool *tool)
{
    Strings programs = text_split(tool->programs, "|");
    FOR_EACH (program, programs)
        if (os_find_program(program))
            return os_find_program(program);
    return NULL;
}

const char *inventory_missing_tool(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(tools); i++)
        if (text_equal(name, tools[i].name) && !find_tool(&tools[i]))
            return tools[i].install;
    return NULL;
}

void inventory_tools(Findings *findings)
{
    for (const Tool *tool = tools; tool < tools + COUNT_OF(tools); tool++) {
        const char *path = find_tool(tool);
        findings_add(findings, SECTION_TOOLS,
                     path ? examine(tool->name, path, tool->version_option, tool->install)
                          : (Finding){STATUS_NOTE, tool->name, .detail = "not installed"});
    }
    /* An older clangd cannot read the headers of warpcc's clang. */
    const char *clangd = os_find_program(toolkit_llvm_program("clangd"));
    const char *install = text_format("sudo apt install clangd-%s", WARPCC_LLVM_MAJOR);
    findings_add(findings, SECTION_TOOLS,
                 clangd ? examine("clangd", clangd, "--version", install)
                        : (Finding){STATUS_NOTE, "clangd", .detail = "editors need it for completion", .fix = install});
}
