#include "kernel/pipeline.h"

#include "kernel/diagnostic.h"
#include "kernel/passes.h"

#include <llvm-c/Analysis.h>
#include <string.h>

typedef struct {
    const char *name;
    void (*run)(Compilation *c);
} Pass;

static const Pass passes[] = {
    {"retarget", pass_retarget},
    {"launches", pass_launches},
    {"host-statics", pass_host_statics},
    /* What a GPU defines and LLVM does not has to be spelled out before anything is optimised. */
    {"semantics", pass_semantics},
    {"library", pass_library},
    {"lockstep", pass_lockstep},
    {"simplify", pass_simplify},
    /* Only now is it known which code can run. */
    {"unsupported", pass_unsupported},
    {"host-symbols", pass_host_symbols},
    {"flush", pass_flush},
    {"params", pass_params},
    /* The vector engine works on copies; the thread engine then takes the originals. */
    {"vector-engine", pass_vector_engine},
    {"thread-engine", pass_thread_engine},
    /* Last, since LLVM can tell shared variables apart only while they are globals. */
    {"shared", pass_shared},
    {"descriptor", pass_descriptor},
    {"object", pass_object},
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

static void verify(Compilation *c, const Pass *pass)
{
    char *message = NULL;
    if (c->device && LLVMVerifyModule(c->device, LLVMReturnStatusAction, &message))
        report_error(c, (Location){0}, "internal fault: pass '%s' left invalid IR: %s", pass->name, message);
    LLVMDisposeMessage(message);
}

void pipeline_run(Compilation *c)
{
    for (const Pass *pass = passes; pass < passes + COUNT_OF(passes) && !c->error_count; pass++) {
        pass->run(c);
        pipeline_dump(c, pass->name, NULL);
        if (!c->error_count)
            verify(c, pass);
    }
}
