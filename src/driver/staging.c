#include "driver/staging.h"

#include "driver/os.h"
#include "driver/report.h"
#include "support/map.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static Strings folders;
static Map staged_paths = {.arena = &driver_arena};

static bool make_folder(const char *path)
{
    if (!os_make_private_folder(path))
        return false;
    APPEND(&folders, path);
    return true;
}

void staging_begin(const Plan *plan)
{
    atexit(staging_end);
    if (!make_folder(plan->scratch))
        report_fatal("cannot make a temporary folder in '%s': %s", path_folder(plan->scratch), strerror(errno));
    FOR_EACH (product, plan->products) {
        if (product.is_written_in_place)
            continue;
        const char *folder = os_temporary_name(path_folder(product.path));
        if (!make_folder(folder))
            report_fatal("cannot write '%s': %s", product.path, strerror(errno));
        map_put(&staged_paths, product.path, (void *)path_join(folder, path_name(product.path)));
    }
}

Strings staging_argv(const Step *step)
{
    Strings argv = {0};
    FOR_EACH (word, step->argv) {
        const char *staged = map_get(&staged_paths, word);
        APPEND(&argv, staged ? staged : word);
    }
    return argv;
}

static void commit(const char *path)
{
    const char *staged = map_get(&staged_paths, path);
    /* A tool may succeed and write nothing, as the linker does when asked for its version. */
    if (staged && os_file_kind(staged) && !os_replace_file(staged, path))
        report_fatal("cannot write '%s': %s", path, strerror(errno));
    map_put(&staged_paths, path, NULL);
}

void staging_commit_step(const Plan *plan, const Step *step)
{
    FOR_EACH (output, step->outputs)
        FOR_EACH (product, plan->products)
            if (product.path == output && product.is_intermediate)
                commit(output);
}

void staging_commit(const Plan *plan)
{
    FOR_EACH (product, plan->products)
        commit(product.path);
}

void staging_end(void)
{
    FOR_EACH (folder, folders)
        os_remove_tree(folder);
    folders.count = 0;
}
