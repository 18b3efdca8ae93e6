/* Has AddressSanitizer check what kernels load and store. The runtime then takes device memory from its malloc.
 * Local and shared variables get no red zones: a failed launch leaves frames without unwinding them. */
#include "kernel/ir/optimize.h"
#include "kernel/passes.h"

void pass_sanitizer(Compilation *c)
{
    if (!c->options.address_sanitizer)
        return;
    FOR_FUNCTIONS (function, c->device)
        if (!LLVMIsDeclaration(function))
            add_attribute(function, "sanitize_address");
    optimize_module(c, c->device, "asan");

    /* It would clear red zones, and warns on a stack that it does not know. */
    ValueList unwindings = users_of(c->arena, LLVMGetNamedFunction(c->device, "__asan_handle_no_return"));
    FOR_EACH (call, unwindings)
        replace_instruction(call, NULL);
}
