/* The host may write to a const device variable with cudaMemcpyToSymbol.
 * Ensures: no value is assumed for a variable that host code refers to. The others can still be folded. */
#include "kernel/host/registration.h"
#include "kernel/passes.h"

void pass_constants(Compilation *c)
{
    ValueList registrations = registrations_by(c, REGISTER_VARIABLE);
    FOR_EACH (registration, registrations) {
        Value variable = LLVMGetNamedGlobal(c->device, registered_name(registration));
        bool host_refers = users_of(c->arena, operand(registration, REGISTERED_HANDLE)).count > 1;
        if (variable && host_refers && !LLVMIsDeclaration(variable))
            LLVMSetExternallyInitialized(variable, true);
    }
}
