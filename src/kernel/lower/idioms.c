#include "kernel/lower/idioms.h"

#include "kernel/host/machine.h"
#include "kernel/ir/optimize.h"
#include "kernel/lower/per_thread.h"

static bool is_integer_loop(Block block)
{
    Value branch = LLVMGetBasicBlockTerminator(block);
    if (opcode_of(branch) != LLVMBr || !LLVMIsConditional(branch) ||
        (LLVMGetSuccessor(branch, 0) != block && LLVMGetSuccessor(branch, 1) != block))
        return false;
    FOR_INSTRUCTIONS (instruction, block)
        if (instruction != branch && (address_of(instruction) || !integer_bits(LLVMTypeOf(instruction))))
            return false;
    return true;
}

static unsigned integer_loops(Value function)
{
    unsigned count = 0;
    FOR_BLOCKS (block, function)
        count += is_integer_loop(block);
    return count;
}

/* LLVM must think that bits are quick to count, as they are in vectors, and that there is no strlen or memset. */
static void solve_loops(Compilation *c, Value function)
{
    if (machine_is_x86(LLVMGetTarget(c->device)))
        set_text_attribute(function, "target-features", "+popcnt,+lzcnt,+bmi");
    bool had_builtins = !text_attribute(function, "no-builtins");
    set_text_attribute(function, "no-builtins", "");
    per_thread_keep_writes(c, function, "loop(loop-idiom,indvars,loop-deletion),simplifycfg," COMBINE_PASS);
    set_text_attribute(function, "no-builtins", had_builtins ? NULL : "");
    set_text_attribute(function, "target-features", NULL);
}

/* The passes rewrite the tests of all other loops too, which hides what the vector engine looks for in them. */
static bool has_solvable_loop(Compilation *c, Value function)
{
    unsigned before = integer_loops(function);
    if (!before)
        return false;
    Value trial = shim_clone_function(function);
    solve_loops(c, trial);
    bool has_fewer = integer_loops(trial) < before;
    LLVMDeleteFunction(trial);
    return has_fewer;
}

void idioms_replace(Compilation *c, Value function)
{
    per_thread_keep_writes(c, function, "aggressive-instcombine");
    if (has_solvable_loop(c, function))
        solve_loops(c, function);
}
