/* Reports, by name and line, whatever no engine could run. */
#include "kernel/diagnostic.h"
#include "kernel/lower/primitives.h"
#include "kernel/passes.h"
#include "kernel/ptx/inline_asm.h"

#include <string.h>

static Location first_use(Compilation *c, Value value)
{
    Location where = {0};
    for (LLVMUseRef use = LLVMGetFirstUse(value); use; use = LLVMGetNextUse(use)) {
        Value user = LLVMGetUser(use);
        Location found = LLVMIsAInstruction(user)    ? location_of(c->arena, user)
                         : LLVMIsAConstantExpr(user) ? first_use(c, user)
                                                     : (Location){0};
        if (found.file && (!where.file || found.line < where.line))
            where = found;
    }
    return where;
}

static void check_undefined(Compilation *c, Value symbol, const char *kind)
{
    const char *name = name_of(symbol);
    if (!LLVMIsDeclaration(symbol) || !LLVMGetFirstUse(symbol) || is_in_section(symbol, SECTION_SHARED))
        return;
    if (starts_with(name, "llvm.nvvm."))
        report_error(c, first_use(c, symbol), "the GPU operation '%s' is not supported yet", name + strlen("llvm."));
    else if (starts_with(name, "__nv_"))
        report_error(c, first_use(c, symbol), "the device function '%s' is not supported yet", name + strlen("__nv_"));
    else if (!starts_with(name, "llvm.") && !starts_with(name, "__warpcc_") && !c->options.emulation)
        report_error(c, first_use(c, symbol), "device %s '%s' is not defined%s", kind, source_name(c->arena, name),
                     c->options.link ? " in any file of the device link"
                                     : "; if another file defines it, compile both with -rdc=true");
}

static void check_assembly(Compilation *c, Value instruction)
{
    const char *fault = inline_asm_fault(c->arena, instruction);
    if (fault)
        report_error(c, location_of(c->arena, instruction), "%s", fault);
}

void pass_unsupported(Compilation *c)
{
    FOR_GLOBALS (global, c->device)
        check_undefined(c, global, "variable");
    FOR_FUNCTIONS (function, c->device) {
        check_undefined(c, function, "function");
        FOR_ALL_INSTRUCTIONS (instruction, function)
            check_assembly(c, instruction);
    }
}
