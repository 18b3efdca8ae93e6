/* Defines the checks of plain accesses, and inlines them where that costs little time to compile. It comes late, so
 * that no other pass takes their loads and stores for the program's. */
#include "kernel/check/checking.h"
#include "kernel/ir/optimize.h"
#include "kernel/lower/library.h"
#include "kernel/passes.h"

enum { ADDRESS = 1, MOST_IN_FUNCTION = 48, MOST_IN_MODULE = 256 };

static bool is_quick_check(Value function) { return function && starts_with(name_of(function), QUICK_CHECK); }

/* Returns how many it inlined: all or none. */
static size_t inline_checks(Compilation *c, Value function, size_t most)
{
    ValueList checks = {0};
    FOR_ALL_INSTRUCTIONS (call, function)
        if (is_quick_check(callee_of(call)))
            LIST_PUSH(c->arena, &checks, call);
    if (!checks.count || checks.count > most)
        return 0;
    FOR_EACH (check, checks) {
        /* LLVM would otherwise keep a counter for all that is derived from an address, and run out of registers. */
        ir_before(c->ir, check);
        LLVMSetOperand(check, ADDRESS, ir_freeze(c->ir, operand(check, ADDRESS)));
        shim_inline_call(check);
    }
    optimize_function(c, function, "early-cse,simplifycfg");
    return checks.count;
}

void pass_check_quickly(Compilation *c)
{
    LLVMModuleRef library = c->checking ? library_open(c, c->device) : NULL;
    if (!library)
        return;
    library_link(c, c->device, library);
    size_t left = MOST_IN_MODULE;
    FOR_FUNCTIONS (function, c->device)
        if (!LLVMIsDeclaration(function))
            left -= inline_checks(c, function, left < MOST_IN_FUNCTION ? left : MOST_IN_FUNCTION);
    FOR_FUNCTIONS (function, c->device) {
        if (!is_quick_check(function))
            continue;
        library_adopt(c, function);
        if (!LLVMGetFirstUse(function))
            LLVMDeleteFunction(function);
    }
}
