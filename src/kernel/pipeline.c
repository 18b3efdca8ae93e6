#include "kernel/pipeline.h"

#include "kernel/diagnostic.h"
#include "kernel/host/parts.h"
#include "kernel/passes.h"

#include <llvm-c/Analysis.h>
#include <string.h>

/* A file is compiled whole, or with -rdc in two steps: its host code, and later all the files' device code.
 * A module for the driver API has two steps as well: see host/loadable.h. A C++ file comes here only for --check. */
typedef enum { WHOLE = 1, HOST_STEP = 2, DEVICE_STEP = 4, PORTABLE = 8, LOADABLE = 16, CXX = 32 } Job;

typedef struct {
    const char *name;
    void (*run)(Compilation *c);
    unsigned jobs; /* 0 for those that compile device code */
} Pass;

static const Pass passes[] = {
    {"read", pass_read, WHOLE | HOST_STEP | CXX},
    {"device-link", pass_device_link, DEVICE_STEP | PORTABLE},
    {"portable", pass_portable, PORTABLE},
    {"target", pass_target, WHOLE | HOST_STEP | DEVICE_STEP | CXX},
    {"loadable", pass_loadable, LOADABLE},
    {"device-names", pass_device_names, HOST_STEP},
    {"constants", pass_constants, WHOLE | HOST_STEP},
    {"launches", pass_launches, WHOLE | HOST_STEP},
    {"debug-hiding", pass_debug_hiding, WHOLE | HOST_STEP},
    {"coverage", pass_coverage, WHOLE | HOST_STEP},
    {"check-host", pass_check_host, WHOLE | HOST_STEP | CXX},
    {"parcel", pass_parcel, HOST_STEP},
    {"check-names", pass_check_names},
    {"debug-names", pass_debug_names},
    {"layout", pass_layout},
    {"retarget", pass_retarget},
    {"child-launches", pass_child_launches},
    {"handles", pass_handles},
    {"builtin-variables", pass_builtin_variables},
    {"host-statics", pass_host_statics},
    {"ptx", pass_ptx},
    /* What a GPU defines and LLVM does not has to be spelled out before anything is optimised. */
    {"semantics", pass_semantics},
    {"library", pass_library},
    {"lockstep", pass_lockstep},
    {"check-accesses", pass_check_accesses},
    {"simplify", pass_simplify},
    {"carry", pass_carry},
    /* Only now is it known which code can run. */
    {"unsupported", pass_unsupported},
    {"host-symbols", pass_host_symbols},
    {"nan", pass_nan},
    {"flush", pass_flush},
    {"order", pass_order},
    {"params", pass_params},
    {"check-table", pass_check_table},
    {"head-starts", pass_head_starts},
    {"spins", pass_spins},
    {"start-parts", pass_start_parts},
    /* The vector engine works on copies; the thread engine then takes the originals. */
    {"vector-engine", pass_vector_engine},
    {"thread-engine", pass_thread_engine},
    {"debug-failures", pass_debug_failures},
    /* Last, since LLVM can tell shared variables apart only while they are globals. */
    {"shared", pass_shared},
    {"copies", pass_copies},
    {"debug-variables", pass_debug_variables},
    {"finish-parts", pass_finish_parts},
    {"descriptor", pass_descriptor},
    {"check-quickly", pass_check_quickly},
    {"sanitizer", pass_sanitizer},
    {"join", pass_join},
    {"stubs", pass_stubs, WHOLE | HOST_STEP},
    {"imports", pass_imports, LOADABLE},
    {"helpers", pass_helpers, WHOLE | HOST_STEP | DEVICE_STEP},
    {"object", pass_object, WHOLE | HOST_STEP | DEVICE_STEP | CXX},
};

void pipeline_dump(const Compilation *c, const char *stage, Value function)
{
    if (!c->options.dump_after || strcmp(c->options.dump_after, stage) != 0)
        return;
    if (function)
        LLVMDumpValue(function);
    else
        LLVMDumpModule(c->device ? c->device : c->host);
}

void pipeline_verify(Compilation *c, const char *pass)
{
    char *message = NULL;
    if (c->device && LLVMVerifyModule(c->device, LLVMReturnStatusAction, &message))
        report_error(c, (Location){0}, "internal fault: the IR is invalid after pass '%s': %s", pass, message);
    LLVMDisposeMessage(message);
}

static unsigned jobs_of(const Options *options)
{
    if (options->portable)
        return PORTABLE;
    if (options->link)
        return options->loadable ? DEVICE_STEP | LOADABLE : DEVICE_STEP;
    if (!options->device)
        return CXX;
    return options->relocatable ? HOST_STEP : WHOLE;
}

void pipeline_run(Compilation *c)
{
    unsigned job = jobs_of(&c->options);
    for (const Pass *pass = passes; pass < passes + COUNT_OF(passes) && !c->error_count; pass++) {
        if (!(job & (pass->jobs ? pass->jobs : WHOLE | DEVICE_STEP)))
            continue;
        pass->run(c);
        pipeline_dump(c, pass->name, NULL);
        /* Checking after every pass would take a tenth of the time, so that is left to those who dump. */
        if (!c->error_count && (c->options.dump_after || pass->run == pass_simplify || pass->run == pass_descriptor))
            pipeline_verify(c, pass->name);
    }
}
