#include "driver/toolkit.h"

#include "driver/environment.h"
#include "driver/os.h"
#include "driver/report.h"

#include <errno.h>
#include <string.h>

static const char *root;

void toolkit_set_root(const char *folder) { root = folder; }

/* The driver's file is bin/nvcc in the toolkit; `warpcc` is a link to it. */
const char *toolkit_root(void)
{
    if (!root) {
        const char *driver = os_own_path();
        if (!driver)
            report_fatal("cannot tell where warpcc is installed: %s", strerror(errno));
        root = path_folder(path_folder(driver));
    }
    return root;
}

const char *toolkit_path(const char *relative) { return path_join(toolkit_root(), relative); }

const char *toolkit_llvm_program(const char *name) { return path_join(os_llvm_folder(), name); }

static bool holds(const char *folder, const char *name)
{
    return os_file_kind(path_join(folder, name)) != FILE_MISSING;
}

/* Where the toolkit shares /usr or a conda environment with other software, the folder must stay. */
static bool has_only_nvidia_headers(const char *folder)
{
    return holds(folder, "crt/host_config.h") && !holds(folder, "warpcc/prelude.h") && !holds(folder, "stdio.h") &&
           !holds(folder, "../conda-meta");
}

bool toolkit_is_nvidia_folder(const char *folder)
{
    return has_only_nvidia_headers(folder) ||
           (holds(folder, "libcudadevrt.a") && has_only_nvidia_headers(path_join(folder, "../include"))) ||
           (holds(folder, "../stubs/libcuda.so") && has_only_nvidia_headers(path_join(folder, "../../include")));
}

void toolkit_clean_environment(void)
{
    static const char *const variables[] = {"CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "LIBRARY_PATH"};
    for (size_t i = 0; i < COUNT_OF(variables); i++) {
        Strings folders = environment_folders(variables[i]);
        Strings kept = {0};
        FOR_EACH (folder, folders)
            if (!toolkit_is_nvidia_folder(folder))
                ADD(&kept, folder);
        if (kept.count < folders.count)
            os_set_environment(variables[i], strings_join(kept, os_path_separator));
    }
}
