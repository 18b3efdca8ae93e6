/* A module is unregistered at dlclose and at exit. The first must wait for kernels, as their code is about to go. The
 * second must not: a kernel may run for ever, and static destructors may still launch. An atexit handler tells the two
 * apart. It must run before those of the modules, so it is added after them: with the first work after each load.
 * A module that came after the last work has nothing to wait for. */
#include "runtime/api/module.h"

#include "abi/warpcc_driver_api.h"
#include "runtime/api/api.h"
#include "runtime/api/entry_points.h"
#include "runtime/engine/engine.h"
#include "runtime/os/os.h"
#include "runtime/state/registry.h"

#include <stdio.h>

static _Atomic bool exiting;
static _Atomic uint32_t loads = 1, loads_watched;

static void on_exit_begun(void)
{
    exiting = true;
    engine_flush_old_output();
}

bool __warpcc_is_exiting(void) { return exiting; }

void module_note_work(void)
{
    uint32_t seen = loads;
    if (seen == loads_watched)
        return;
    registry_note_work();
    if (atexit(on_exit_begun) == 0)
        loads_watched = seen;
}

/* Registration has no way to return an error. Calls that need what is missing do. */
static void expect_loaded(bool is_loaded)
{
    if (!is_loaded)
        fputs("warpcc: no memory to load this program's kernels and variables\n", stderr);
}

void **__cudaRegisterFatBinary(const ModuleWrapper *wrapper)
{
    const WarpccModule *module = wrapper->data;
    const char *problem = NULL;
    if (!module || module->magic != WARPCC_MODULE_MAGIC)
        problem = "another compiler";
    else if (module->abi_version != WARPCC_ABI_VERSION)
        problem = "another version of warpcc";
    if (problem)
        fprintf(stderr, "warpcc: this program holds kernels from %s, which cannot run; compile them again\n", problem);
    Registration *registration = registry_open(problem ? NULL : module);
    expect_loaded(registration);
    loads++;
    if (registration && !problem)
        registry_add_flush(registration, wrapper->flush);
    return (void **)registration;
}

void __cudaRegisterFunction(void **handle, const void *host, const char *device, const char *name)
{
    (void)device;
    if (handle)
        expect_loaded(registry_add_kernel((Registration *)handle, host, name));
}

void __cudaRegisterVar(void **handle, const void *host, const char *device, const char *name)
{
    (void)device;
    if (handle)
        expect_loaded(registry_add_variable((Registration *)handle, host, name));
}

void __cudaRegisterFatBinaryEnd(void **handle)
{
    (void)handle;
    loads++;
}

void __cudaUnregisterFatBinary(void **handle)
{
    if (handle && os_unloads_for_exit(registry_module((Registration *)handle)))
        on_exit_begun();
    if (!handle || exiting)
        return;
    if (registry_has_seen_work((Registration *)handle) && !scheduler_reached((Goal){.serial = SERIAL_NOW}))
        scheduler_wait((Goal){.serial = SERIAL_NOW});
    engine_flush_output();
    registry_close((Registration *)handle);
}
