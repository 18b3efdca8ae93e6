/* Writes the host module as a native object. */
#include "kernel/diagnostic.h"
#include "kernel/passes.h"

void pass_object(Compilation *c)
{
    char *message;
    if (LLVMTargetMachineEmitToFile(c->machine, c->host, c->options.output, LLVMObjectFile, &message)) {
        report_error(c, (Location){0}, "cannot write '%s': %s", c->options.output, message);
        LLVMDisposeMessage(message);
    }
}
