#include "driver/gpu/view.h"

#include "driver/gpu/probe.h"
#include "driver/os.h"
#include "driver/report.h"
#include "driver/targets.h"
#include "driver/toolkit.h"

#include <errno.h>
#include <string.h>

/* qmake resolves links, and takes the toolkit to be where this file is. So it is copied. */
static const char qmake_file[] = "integrations/qmake/warpcc.pri";

typedef struct {
    const char *name;
    const char *target; /* of a link; NULL for a file */
    const char *text;
} Entry;

typedef LIST(Entry) Entries;

static Entries layout(const Nvcc *nvcc)
{
    NvccFolders folders = nvcc_folders(nvcc);
    if (!folders.top || !folders.include || !folders.libraries)
        report_fatal("the toolkit of '%s' lacks cuda_runtime.h or libcudart_static.a\nhelp: install it again",
                     nvcc->path);
    const char *qmake_text = os_read_file(toolkit_path(qmake_file));
    if (!qmake_text)
        report_fatal("cannot read '%s': %s", toolkit_path(qmake_file), strerror(errno));
    const Entry fixed[] = {
        {"bin/nvcc", .text = text_format("#!/bin/sh\nWARPCC_TARGET=gpu WARPCC_NVCC=%s exec %s \"$@\"\n",
                                         text_quote(nvcc->path), text_quote(os_own_path()))},
        {"version.txt", .text = text_format("CUDA Version %s\n", nvcc->version)}, /* for Meson, which follows no link */
        {"include", folders.include},
        {"lib", folders.libraries},
        {"lib64", folders.libraries},
        {"nvvm", path_join(folders.top, "nvvm")},
        {"sdk", toolkit_path("sdk")},
        {"extras", toolkit_path("extras")},
        {"integrations/cmake", toolkit_path("integrations/cmake")},
        {qmake_file, .text = qmake_text},
    };
    Entries entries = {0};
    for (size_t i = 0; i < COUNT_OF(fixed); i++)
        APPEND(&entries, fixed[i]);
    Strings platforms = os_list_folder(toolkit_path("targets"));
    FOR_EACH (platform, platforms) {
        /* Of warpcc's targets, only this machine's has the layout that build systems look for in NVIDIA's toolkit. */
        if (!text_starts(targets_native()->triple, platform))
            continue;
        APPEND(&entries, (Entry){text_format("targets/%s/include", platform), folders.include});
        APPEND(&entries, (Entry){text_format("targets/%s/lib", platform), folders.libraries});
    }
    return entries;
}

static bool fill(const char *view, Entries entries)
{
    FOR_EACH (entry, entries) {
        const char *path = path_join(view, entry.name);
        if (!os_make_folders(path_folder(path)) ||
            !(entry.target ? os_make_link(path, entry.target)
                           : os_create_file(path, entry.text, text_starts(entry.text, "#!"))))
            return false;
    }
    return true;
}

/* A folder is named after what it holds, so it is never out of date and never changes under a build. */
static const char *folder_name(const Nvcc *nvcc, Entries entries)
{
    Strings contents = {0};
    FOR_EACH (entry, entries)
        ADD(&contents, entry.name, entry.target, entry.text);
    return text_format("cuda-%s-%s", nvcc->version, text_digest(strings_join(contents, "\n")));
}

const char *view_create(const Nvcc *nvcc)
{
    Entries entries = layout(nvcc);
    const char *cache = probe_cache_folder("toolkits");
    if (!cache)
        report_fatal("cannot write to the cache folder, where the toolkit for GPU builds is kept\n"
                     "help: set XDG_CACHE_HOME to a folder of your own");
    const char *view = path_join(cache, folder_name(nvcc, entries));
    if (os_file_kind(view))
        return view;

    /* Several compilations may get here at once. The first to finish gives its folder the name. */
    const char *draft = os_temporary_name(cache);
    bool is_made = fill(draft, entries) && os_replace_file(draft, view);
    int error = errno;
    os_remove_tree(draft);
    if (!is_made && !os_file_kind(view))
        report_fatal("cannot make '%s': %s", view, strerror(error));
    return view;
}
