/* The first passes: read what clang made of a file, and set up for the host's target. */
#include "kernel/host/machine.h"
#include "kernel/ir/bitcode.h"
#include "kernel/passes.h"

void pass_read(Compilation *c)
{
    c->host = bitcode_read(c, c->options.host, BITCODE_WHOLE);
    c->device = c->options.device ? bitcode_read(c, c->options.device, BITCODE_WHOLE) : NULL;
}

void pass_target(Compilation *c)
{
    c->machine = machine_create(c, LLVMGetTarget(c->host));
    if (!c->machine || *LLVMGetDataLayoutStr(c->host))
        return;
    LLVMTargetDataRef layout = LLVMCreateTargetDataLayout(c->machine);
    LLVMSetModuleDataLayout(c->host, layout);
    LLVMDisposeTargetData(layout);
}
