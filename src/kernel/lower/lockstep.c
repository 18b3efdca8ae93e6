/* Protects what threads do together from an optimiser that sees one thread.
 * Ensures: a step precedes each volatile access and each printf, so that neither is copied into the arms of a branch;
 *          no pointer is `noalias` across a point where other threads write. */
#include "kernel/lower/effects.h"
#include "kernel/lower/primitives.h"
#include "kernel/passes.h"

#include <llvm-c/DebugInfo.h>

static bool needs_step(Ir *ir, Value instruction)
{
    LLVMOpcode opcode = opcode_of(instruction);
    if (opcode != LLVMLoad && opcode != LLVMStore)
        return calls(instruction, "__warpcc_printf");
    /* Old code marks locals volatile to steer a GPU's register allocator. */
    if (LLVMGetVolatile(instruction) && space_of(ir, address_of(instruction)) == SPACE_LOCAL)
        LLVMSetVolatile(instruction, false);
    return LLVMGetVolatile(instruction);
}

static bool is_hidden(Value function)
{
    return LLVMGetLinkage(function) == LLVMInternalLinkage && !LLVMGetSubprogram(function);
}

void pass_lockstep(Compilation *c)
{
    FOR_FUNCTIONS (function, c->device) {
        FOR_ALL_INSTRUCTIONS (instruction, function) {
            if (needs_step(c->ir, instruction)) {
                ir_before(c->ir, instruction);
                primitive_call(c->ir, PRIMITIVE_STEP, NULL, 0);
            }
        }
    }
    primitives_describe(c->ir);

    Effects *effects = effects_analyze(c);
    FOR_FUNCTIONS (function, c->device) {
        unsigned found = effects_of(effects, function);
        if (found & EFFECT_SYNC)
            add_attribute(function, "convergent");
        /* Then a thread that waits or fails in code without lines does so at a line of the user's. */
        if (c->options.debug && found & EFFECT_CONTEXT && is_hidden(function) && !has_attribute(function, "noinline"))
            add_attribute(function, "alwaysinline");
        if (found & (EFFECT_SYNC | EFFECT_FENCE))
            for (unsigned i = 1; i <= LLVMCountParams(function); i++)
                remove_attribute_at(function, i, "noalias");
    }
}
