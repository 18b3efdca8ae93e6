#include "driver/gpu/handover.h"

#include "driver/gpu/pairing.h"
#include "driver/gpu/probe.h"
#include "driver/gpu/target.h"
#include "driver/gpu/translate.h"
#include "driver/gpu/view.h"
#include "driver/os.h"
#include "driver/queries.h"
#include "driver/report.h"
#include "driver/toolkit.h"

#include <errno.h>
#include <string.h>

static bool has_option(const Request *request, const char *option)
{
    FOR_EACH (argument, request->arguments)
        if (text_equal(argument.option, option))
            return true;
    return false;
}

static const char *choose_host_compiler(const Request *request, const Nvcc *nvcc, Strings *changes)
{
    Pairing pairing = pairing_choose(nvcc, request->host_compiler, has_option(request, "--allow-unsupported-compiler"));
    if (!pairing.chosen.family)
        report_fatal("CUDA %s (%s) accepts no C++ compiler on this machine\n%s%s%shelp: %s", nvcc->version, nvcc->path,
                     pairing.refusals.count ? "note: " : "", strings_join(pairing.refusals, "\nnote: "),
                     pairing.refusals.count ? "\n" : "", pairing_fix(nvcc));
    if (request->host_compiler && !text_equal(pairing.chosen.macros, pairing.wanted.macros))
        ADD(changes,
            text_format("%s (%s) becomes %s (%s)", request->host_compiler, host_compiler_title(&pairing.wanted),
                        pairing.chosen.path, host_compiler_title(&pairing.chosen)));
    return pairing.chosen.path;
}

/* nvcc splits a value at commas, unless it is quoted. */
static const char *own_path(const char *relative)
{
    const char *path = toolkit_path(relative);
    return strchr(path, ',') ? text_format("\"%s\"", path) : path;
}

/* cutil came with the old SDK, so no toolkit has it. These folders are searched after the user's. */
static void add_own_files(Strings *argv, const Request *request)
{
    ADD(argv, "-isystem", own_path("sdk/C/common/inc"));
    if (request->phase <= PHASE_COMPILE)
        ADD(argv, "-include", own_path("include/warpcc/cache_guard.h"));
    else if (strstr(strings_join(request->libraries, " "), "cutil"))
        ADD(argv, "-L", own_path("sdk/C/lib"));
}

void handover(const Request *request)
{
    if (request->query == query_help)
        return;
    /* Their words are among the request's. */
    os_set_environment("NVCC_PREPEND_FLAGS", "");
    os_set_environment("NVCC_APPEND_FLAGS", "");

    Nvcc nvcc = nvcc_find();
    if (request->query == query_toolkit || request->query == query_environment) {
        toolkit_set_root(view_create(&nvcc));
        return;
    }
    target_remember(request, &nvcc);

    Translation translation = translate(request, &nvcc);
    Strings argv = {0};
    ADD(&argv, nvcc.path);
    if (!request->query)
        ADD(&argv, "-ccbin", choose_host_compiler(request, &nvcc, &translation.changes));
    strings_extend(&argv, translation.words);
    if (!request->query)
        add_own_files(&argv, request);
    if (translation.changes.count && !has_option(request, "--disable-warnings"))
        report_warning("for CUDA %s, %s", nvcc.version, strings_join(translation.changes, "; "));

    probe_end();
    os_become(argv);
    report_fatal("cannot run '%s': %s", nvcc.path, strerror(errno));
}
