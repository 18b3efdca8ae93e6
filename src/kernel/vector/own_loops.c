#include "kernel/vector/own_loops.h"

#include "kernel/ir/optimize.h"
#include "kernel/vector/llvm_faults.h"

enum { MAX_DEPTH = 5 };

static bool is_own_loop(Block block)
{
    Value branch = LLVMGetBasicBlockTerminator(block);
    return opcode_of(branch) == LLVMBr && LLVMIsConditional(branch) &&
           (LLVMGetSuccessor(branch, 0) == block || LLVMGetSuccessor(branch, 1) == block);
}

static bool is_read_in(Block block, Value address)
{
    FOR_INSTRUCTIONS (load, block)
        if (opcode_of(load) == LLVMLoad && address_of(load) == address)
            return true;
    return false;
}

/* The function's arguments point to what all threads share. */
static bool comes_from_memory(Value value, unsigned depth)
{
    if (opcode_of(value) == LLVMLoad)
        return !LLVMIsAArgument(only_object_of(address_of(value)));
    for (unsigned i = 0; depth && opcode_of(value) && i < operand_count(value); i++)
        if (comes_from_memory(operand(value, i), depth - 1))
            return true;
    return false;
}

/* Where each thread's loop has a length of its own, a masked last trip beats scalar ones. Its stores must not soon be
 * read again, as the CPU cannot forward them. */
static bool suits_masked_end(Block loop)
{
    bool writes = false;
    FOR_INSTRUCTIONS (store, loop) {
        if (opcode_of(store) == LLVMStore && is_read_in(loop, address_of(store)))
            return false;
        writes |= opcode_of(store) == LLVMStore;
    }
    return writes && comes_from_memory(LLVMGetCondition(LLVMGetBasicBlockTerminator(loop)), MAX_DEPTH);
}

void own_loops_vectorise(Compilation *c, Value function, const Cpu *cpu, bool has_one_lane)
{
    FOR_BLOCKS (block, function)
        if (cpu->has_masks && is_own_loop(block) && suits_masked_end(block))
            ir_hint_loop(c->ir, LLVMGetBasicBlockTerminator(block), "llvm.loop.vectorize.predicate.enable",
                         ir_int(c->ir->i1, 1));
    optimize_function(c, function, has_one_lane ? "loop-vectorize,slp-vectorizer" : "loop-vectorize");
    llvm_faults_pin_loads(c->ir, function);
    optimize_function(c, function, COMBINE_PASS ",simplifycfg,loop-mssa(licm)");
}
