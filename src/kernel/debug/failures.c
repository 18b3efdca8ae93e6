/* Under -G, makes a debugger stop at a failed assert or a trap, in the user's own frame.
 * Requires: the library's assert is inlined. */
#include "kernel/passes.h"

static void stop_debugger_before(Ir *ir, Value instruction)
{
    Block rest = ir_open(ir, instruction);
    Value stops = ir_call_named(ir, "__warpcc_debugger_stops", ir->i32, NULL, 0);
    IrIf is_debugged = ir_if(ir, ir_compare_int(ir, LLVMIntNE, stops, 0));
    ir_intrinsic(ir, "llvm.debugtrap", ir->none, NULL, 0);
    ir_end_if(ir, &is_debugged);
    ir_close(ir, rest);
}

void pass_debug_failures(Compilation *c)
{
    if (!c->options.debug)
        return;
    FOR_FUNCTIONS (function, c->device) {
        FOR_ALL_INSTRUCTIONS (call, function) {
            if (calls(call, "__warpcc_trap"))
                stop_debugger_before(c->ir, call);
            else if (calls(call, "__warpcc_assert_failed")) /* which prints its message first */
                stop_debugger_before(c->ir, LLVMGetNextInstruction(call));
        }
    }
}
