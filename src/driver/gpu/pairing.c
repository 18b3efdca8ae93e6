#include "driver/gpu/pairing.h"

#include "driver/gpu/probe.h"
#include "driver/os.h"
#include "driver/planner.h"

#include <stdlib.h>
#include <string.h>

/* A compiler that is old enough may still come with a C++ library that nvcc cannot read. */
static const char trial[] = "#include <cmath>\n#include <string>\n__global__ void trial(float *x) { *x = 1; }\n";

typedef struct {
    const Nvcc *nvcc;
    bool allows_unsupported;
    Strings tried; /* their macros */
    Pairing pairing;
} Search;

/* A success takes a second or two, so it is remembered. A refusal is quick, and the user may mend its cause. */
static bool try_compiler(Search *search, HostCompiler compiler)
{
    if (strings_contain(search->tried, compiler.macros))
        return false;
    ADD(&search->tried, compiler.macros);
    const Nvcc *nvcc = search->nvcc;
    const char *cache = probe_cache_folder("accepted");
    const char *key = text_format("%s %s %d %s %s", nvcc->path, nvcc->version, search->allows_unsupported,
                                  compiler.path, compiler.macros);
    const char *memo = cache ? path_join(cache, text_digest(key)) : NULL;
    if (!memo || !os_file_kind(memo)) {
        Answer answer = PROBE(nvcc->path, "-ccbin", compiler.path,
                              search->allows_unsupported ? "-allow-unsupported-compiler" : NULL, "-c",
                              probe_file("trial.cu", trial), "-o", probe_path("trial.o"));
        if (!answer.succeeded) {
            /* The rest of NVIDIA's message recommends going on regardless. */
            const char *cause = probe_cause(answer);
            ADD(&search->pairing.refusals,
                text_format("%s is %s: %s", compiler.path, host_compiler_title(&compiler),
                            strstr(cause, "unsupported") ? "this version is not supported" : cause));
            return false;
        }
        if (memo)
            os_create_file(memo, "", false);
    }
    search->pairing.chosen = compiler;
    return true;
}

static HostCompiler by_best_name(HostCompiler compiler, HostCompilers all)
{
    FOR_EACH (twin, all)
        if (text_equal(twin.macros, compiler.macros) && host_compiler_is_well_named(&twin))
            return twin;
    return compiler;
}

/* The nearest to the wanted one: of its family, or else GCC, and then the newest. */
static bool is_better(const HostCompiler *a, const HostCompiler *b, Family wanted)
{
    if (a->family != b->family)
        return a->family == (wanted ? wanted : FAMILY_GCC);
    return text_compare_versions(a->version, b->version) > 0;
}

static const HostCompiler *best_untried(const Search *search, HostCompilers all, Family family)
{
    const HostCompiler *best = NULL;
    const char *platform = search->pairing.wanted.platform;
    for (size_t i = 0; i < all.count; i++) {
        const HostCompiler *each = &all.items[i];
        if ((!platform || text_equal(each->platform, platform)) && !strings_contain(search->tried, each->macros) &&
            (!best || is_better(each, best, family)))
            best = each;
    }
    return best;
}

Pairing pairing_choose(const Nvcc *nvcc, const char *ccbin, bool allows_unsupported)
{
    HostCompiler wanted = host_compiler_identify(planner_host_compiler(ccbin));
    Search search = {nvcc, allows_unsupported, .pairing.wanted = wanted};
    if (host_compiler_is_well_named(&wanted) && try_compiler(&search, wanted))
        return search.pairing;

    /* A conda environment keeps its compilers beside nvcc. */
    HostCompilers all = host_compiler_find_all(path_folder(nvcc->path));
    Family family = ccbin ? wanted.family : FAMILY_GCC;
    for (const HostCompiler *next = wanted.family ? &wanted : best_untried(&search, all, family); next;
         next = best_untried(&search, all, family))
        if (try_compiler(&search, by_best_name(*next, all)))
            break;
    return search.pairing;
}

/* The number after `guard` in the toolkit's own list of what it refuses, or 0. */
static int bound(const Nvcc *nvcc, const char *guard)
{
    static const char *const headers[] = {"crt/host_config.h", "host_config.h"};
    const char *include = nvcc_folders(nvcc).include;
    for (size_t i = 0; include && i < COUNT_OF(headers); i++) {
        const char *text = os_read_file(path_join(include, headers[i]));
        const char *found = text ? strstr(text, guard) : NULL;
        if (found)
            return (int)strtol(found + strlen(guard), NULL, 10);
    }
    return 0;
}

/* The newest g++ up to `limit` that APT has, or 0. */
static int packaged_gcc(int limit)
{
    int newest = 0;
    Strings packages = text_split(PROBE("apt-cache", "pkgnames", "g++-").output, "\n");
    FOR_EACH (package, packages) {
        const char *suffix = text_starts(package, "g++-") ? package + strlen("g++-") : "";
        int version = text_is_number(suffix) ? (int)strtol(suffix, NULL, 10) : 0;
        if (version <= limit && version > newest)
            newest = version;
    }
    return newest;
}

const char *pairing_fix(const Nvcc *nvcc)
{
    int gcc = bound(nvcc, "__GNUC__ > ");
    int clang = bound(nvcc, "__clang_major__ >= ") - 1;
    if (!gcc)
        return "install this CUDA toolkit again, as its header crt/host_config.h is missing";
    int packaged = packaged_gcc(gcc);
    return text_format("install GCC %d or older%s: %s", gcc,
                       clang > 0 ? text_format(", or clang %d or older", clang) : "",
                       packaged ? text_format("sudo apt install g++-%d", packaged)
                                : text_format("conda install -c conda-forge gxx=%d", gcc));
}
