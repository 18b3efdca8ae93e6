#include "driver/gpu/nvcc.h"

#include "driver/environment.h"
#include "driver/gpu/probe.h"
#include "driver/os.h"
#include "driver/planner.h"
#include "driver/report.h"
#include "driver/words.h"

#include <stdlib.h>
#include <string.h>

static const char *pinned(void) { return environment_value("WARPCC_NVCC"); }

static int newest_first(const void *a, const void *b)
{
    return text_compare_versions(*(const char *const *)b, *(const char *const *)a);
}

/* /usr/local/cuda-12.9 and the like. */
static Strings versioned_folders(const char *parent)
{
    Strings folders = {0};
    Strings names = os_list_folder(parent);
    FOR_EACH (name, names)
        if (text_starts(name, "cuda-"))
            APPEND(&folders, path_join(parent, name));
    if (folders.count)
        qsort((void *)folders.items, folders.count, sizeof *folders.items, newest_first);
    return folders;
}

/* Each is an nvcc, its folder, or the toolkit above that. */
static Strings places(void)
{
    Strings all = {0};
    ADD(&all, pinned());
    if (all.count)
        return all;
    ADD(&all, environment_value("CUDACXX"), environment_value("CUDA_PATH"), environment_value("CUDA_HOME"));
    strings_extend(&all, environment_folders("PATH"));
    ADD(&all, "/usr/local/cuda", "/opt/cuda");
    strings_extend(&all, versioned_folders("/usr/local"));
    return all;
}

/* nvcc finds its headers by the path that it was started by, so a link is resolved. One that leads to a program of
 * another name is a compiler cache standing in for some nvcc further on. */
static const char *program_at(const char *place)
{
    bool is_folder = os_file_kind(place) == FILE_FOLDER;
    const char *program = os_find_program(is_folder ? path_join(place, "nvcc") : place);
    if (!program && is_folder)
        program = os_find_program(path_join(place, "bin/nvcc"));
    program = program ? os_real_path(program) : NULL;
    return program && text_starts(path_name(program), "nvcc") ? program : NULL;
}

/* A script may lead back to warpcc, which must then answer for itself and not start another search. */
static const char *ask_version(const char *program)
{
    const char *target = environment_value("WARPCC_TARGET");
    target = text_format("%s", target ? target : "");
    os_set_environment("WARPCC_TARGET", "cpu");
    Answer answer = PROBE(program, "--version");
    os_set_environment("WARPCC_TARGET", target);
    const char *release = strstr(answer.output, "Cuda compilation tools, release");
    const char *version = answer.succeeded && release ? strstr(release, ", V") : NULL;
    return version ? probe_version(version) : NULL;
}

static bool is_warpcc(const char *program)
{
    return os_same_file(program, os_own_path()) ||
           os_file_kind(path_join(path_folder(program), "../integrations/qmake/warpcc.pri"));
}

static Nvccs find(size_t limit)
{
    Nvccs found = {0};
    Strings asked = {0};
    Strings all = places();
    FOR_EACH (place, all) {
        const char *program = found.count < limit ? program_at(place) : NULL;
        if (!program || strings_contain(asked, program) || is_warpcc(program))
            continue;
        APPEND(&asked, program);
        const char *version = ask_version(program);
        if (version)
            APPEND(&found, (Nvcc){program, version, (int)strtol(version, NULL, 10)});
    }
    return found;
}

/* Scripts that start the same toolkit count once. */
Nvccs nvcc_find_all(void)
{
    Nvccs distinct = {0};
    Strings toolkits = {0};
    Nvccs found = find((size_t)-1);
    FOR_EACH (nvcc, found) {
        const char *top = nvcc_folders(&nvcc).top;
        if (!strings_contain(toolkits, top))
            APPEND(&distinct, nvcc);
        ADD(&toolkits, top);
    }
    return distinct;
}

const char *nvcc_absence(void)
{
    return pinned() ? text_format("WARPCC_NVCC is '%s', which is not NVIDIA's nvcc or its folder", pinned())
                    : "NVIDIA's nvcc is not in CUDA_PATH, PATH, /usr/local/cuda or /opt/cuda";
}

const char *nvcc_absence_fix(void)
{
    return pinned() ? "unset WARPCC_NVCC, or set it to the nvcc of a CUDA toolkit"
                    : "install a CUDA toolkit (conda install -c conda-forge cuda-nvcc), or set WARPCC_NVCC to its nvcc";
}

Nvcc nvcc_find(void)
{
    Nvccs found = find(1);
    if (!found.count)
        report_fatal("cannot build for a GPU: %s\nhelp: %s", nvcc_absence(), nvcc_absence_fix());
    return found.items[0];
}

/* The value of a "#$ NAME=value" line of a dry run. */
static const char *setting(const char *transcript, const char *name)
{
    const char *key = text_format("#$ %s=", name);
    const char *line = strstr(transcript, key);
    line = line ? line + strlen(key) : "";
    return text_prefix(line, strcspn(line, "\r\n"));
}

static const char *folder_holding(const char *flags, const char *file)
{
    Strings words = words_of_file(flags);
    FOR_EACH (word, words)
        if ((text_starts(word, "-I") || text_starts(word, "-L")) && os_file_kind(path_join(word + 2, file)))
            return os_real_path(word + 2);
    return NULL;
}

NvccFolders nvcc_folders(const Nvcc *nvcc)
{
    /* A dry run needs some host compiler, and does not mind which. */
    const char *transcript =
        PROBE(nvcc->path, "-ccbin", planner_host_compiler(NULL), "--dryrun", "-E", probe_file("empty.cu", "")).output;
    /* Where the toolkit is part of the system, as Debian's is, nvcc names no folder of headers. */
    const char *includes = text_format("%s -I/usr/include", setting(transcript, "INCLUDES"));
    return (NvccFolders){
        .top = os_real_path(setting(transcript, "TOP")),
        .include = folder_holding(includes, "cuda_runtime.h"),
        .libraries = folder_holding(setting(transcript, "LIBRARIES"), "libcudart_static.a"),
    };
}

NvccArchitectures nvcc_architectures(const Nvcc *nvcc)
{
    static const char prefix[] = "sm_";
    Answer answer = PROBE(nvcc->path, "--list-gpu-code");
    if (!answer.succeeded) /* before CUDA 11.1 */
        answer = PROBE(nvcc->path, "--help");
    NvccArchitectures numbers = {0};
    for (const char *name = strstr(answer.output, prefix); name; name = strstr(name + 1, prefix)) {
        int number = (int)strtol(name + strlen(prefix), NULL, 10);
        if (number > 0)
            APPEND(&numbers, number);
    }
    return numbers;
}

/* With no input file it only reads its options. */
bool nvcc_knows_options(const Nvcc *nvcc, Strings options)
{
    Strings argv = {0};
    ADD(&argv, nvcc->path);
    strings_extend(&argv, options);
    return !strstr(probe_run(argv).output, "Unknown option");
}
