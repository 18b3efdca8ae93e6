#include "driver/gpu/view.h"

#include "driver/gpu/probe.h"
#include "driver/os.h"
#include "driver/report.h"
#include "driver/toolkit.h"

#include <errno.h>
#include <string.h>

static bool add_link(const char *view, const char *name, const char *target)
{
    const char *path = path_join(view, name);
    return os_make_folders(path_folder(path)) && os_make_link(path, target);
}

static bool fill(const char *view, const char *script, NvccFolders folders)
{
    const char *const links[][2] = {
        {"include", folders.include},       {"lib", folders.libraries},
        {"lib64", folders.libraries},       {"nvvm", path_join(folders.top, "nvvm")},
        {"extras", toolkit_path("extras")}, {"integrations", toolkit_path("integrations")},
    };
    bool is_whole =
        os_make_folders(path_join(view, "bin")) && os_create_file(path_join(view, "bin/nvcc"), script, true);
    for (size_t i = 0; i < COUNT_OF(links); i++)
        is_whole = is_whole && add_link(view, links[i][0], links[i][1]);
    Strings platforms = os_list_folder(toolkit_path("targets"));
    FOR_EACH (platform, platforms)
        is_whole = is_whole && add_link(view, text_format("targets/%s/include", platform), folders.include) &&
                   add_link(view, text_format("targets/%s/lib", platform), folders.libraries);
    return is_whole;
}

const char *view_create(const Nvcc *nvcc)
{
    NvccFolders folders = nvcc_folders(nvcc);
    if (!folders.include || !folders.libraries)
        report_fatal("the toolkit of '%s' lacks cuda_runtime.h or libcudart_static.a\nhelp: install it again",
                     nvcc->path);
    const char *cache = probe_cache_folder("toolkits");
    if (!cache)
        report_fatal("cannot write to the cache folder, where the toolkit for GPU builds is kept\n"
                     "help: set XDG_CACHE_HOME to a folder of your own");

    const char *script = text_format("#!/bin/sh\nWARPCC_TARGET=gpu WARPCC_NVCC=%s exec %s \"$@\"\n",
                                     text_quote(nvcc->path), text_quote(os_own_path()));
    const char *digest = text_digest(text_format("%s %s %s", script, folders.include, folders.libraries));
    const char *view = path_join(cache, text_format("cuda-%s-%s", nvcc->version, digest));
    if (os_file_kind(view))
        return view;

    /* Several compilations may get here at once. The first to finish gives its folder the name. */
    const char *draft = os_temporary_name(cache);
    bool is_made = fill(draft, script, folders) && os_replace_file(draft, view);
    int error = errno;
    os_remove_tree(draft);
    if (!is_made && !os_file_kind(view))
        report_fatal("cannot make '%s': %s", view, strerror(error));
    return view;
}
