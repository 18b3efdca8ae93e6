/* Takes the debug information off code that is the toolkit's and not the user's. A debugger then steps over it, and
 * once it is inlined, a profile counts it at the line that calls it. */
#include "kernel/diagnostic.h"
#include "kernel/host/registration.h"
#include "kernel/passes.h"

#include <string.h>

#define HEADERS "lib/warpcc/include/"

/* Thrust, CUB and libcu++ have folders of their own there, and are code that users do step through. */
static bool is_toolkit_header(const char *path)
{
    const char *name = strstr(path, HEADERS) ? strstr(path, HEADERS) + strlen(HEADERS) : NULL;
    if (!name)
        return strstr(path, "lib/clang/");
    return !strchr(name, '/') || starts_with(name, "warpcc/") || starts_with(name, "cooperative_groups/");
}

void pass_debug_hiding(Compilation *c)
{
    FOR_FUNCTIONS (function, c->device) {
        const char *file = location_of(c->arena, function).file;
        if (!file || !is_toolkit_header(file) || LLVMGetFunctionCallConv(function) == LLVMPTXKernelCallConv)
            continue;
        shim_strip_debug_info(function);
        remove_attribute(function, "optnone");
        remove_attribute(function, "noinline");
    }
    /* A kernel's host stub has the kernel's name and lines, and would catch its breakpoints. */
    ValueList registrations = c->options.debug ? registrations_by(c, REGISTER_FUNCTION) : (ValueList){0};
    FOR_EACH (registration, registrations)
        if (LLVMIsAFunction(operand(registration, REGISTERED_HANDLE)))
            shim_strip_debug_info(operand(registration, REGISTERED_HANDLE));
}
