/* Inlines and optimises the per-thread code that both engines start from.
 * Ensures: every multiply-add that will be fused is an llvm.fma, so that the engines round alike. */
#include "kernel/ir/optimize.h"
#include "kernel/lower/halves.h"
#include "kernel/lower/idioms.h"
#include "kernel/lower/per_thread.h"
#include "kernel/lower/unrolling.h"
#include "kernel/passes.h"

static bool is_fusable_product(Value value) { return opcode_of(value) == LLVMFMul && shim_may_contract(value); }

static void fuse(Ir *ir, Value sum)
{
    unsigned side = is_fusable_product(operand(sum, 0)) ? 0 : 1;
    Value product = operand(sum, side);
    if (!is_fusable_product(product))
        return;
    ir_before(ir, sum);
    Value factor = operand(product, 0);
    Value addend = operand(sum, 1 - side);
    if (opcode_of(sum) == LLVMFSub && side == 0)
        addend = ir_negate_float(ir, addend);
    else if (opcode_of(sum) == LLVMFSub)
        factor = ir_negate_float(ir, factor);
    replace_instruction(sum,
                        ir_intrinsic(ir, "llvm.fma", LLVMTypeOf(sum), VALUES(factor, operand(product, 1), addend)));
}

/* Fast maths divides as a GPU then does. A divisor that is shared, or fixed in a loop, is inverted only once. */
static void multiply_by_reciprocal(Ir *ir, Value division)
{
    ir_before(ir, division);
    Value reciprocal = ir_binary(ir, LLVMFDiv, LLVMConstReal(ir->f32, 1), operand(division, 1));
    replace_instruction(division, ir_binary(ir, LLVMFMul, operand(division, 0), reciprocal));
}

static void settle_rounding(Compilation *c, Value function)
{
    FOR_ALL_INSTRUCTIONS (instruction, function) {
        LLVMOpcode opcode = opcode_of(instruction);
        if ((opcode == LLVMFAdd || opcode == LLVMFSub) && shim_may_contract(instruction) && !c->options.no_fma)
            fuse(c->ir, instruction);
        else if (opcode == LLVMFDiv && c->options.fast_math && LLVMTypeOf(instruction) == c->ir->f32 &&
                 shim_may_contract(instruction))
            multiply_by_reciprocal(c->ir, instruction);
    }
    halves_widen(c->ir, function);
    FOR_ALL_INSTRUCTIONS (instruction, function)
        if (LLVMCanValueUseFastMathFlags(instruction))
            shim_clear_fast_math(instruction);
}

void pass_simplify(Compilation *c)
{
    /* Flipping an integer's top bit must not become a float's negation, whose NaNs pass_nan takes for computed. */
    FOR_FUNCTIONS (function, c->device)
        if (!LLVMIsDeclaration(function))
            add_attribute(function, "noimplicitfloat");
    optimize_module(c, c->device,
                    c->options.debug ? "always-inline,globaldce"
                                     : "globaldce,function(sroa,simplifycfg),always-inline,"
                                       "cgscc(devirt<2>(inline,function-attrs,function(" CLEAN_PASSES "))),globaldce");
    FOR_FUNCTIONS (function, c->device)
        settle_rounding(c, function);
    FOR_FUNCTIONS (function, c->device) {
        if (!LLVMIsDeclaration(function) && !c->options.debug) {
            unrolling_overrule(c, function);
            per_thread_optimize(c, function);
            idioms_replace(c, function);
        }
        remove_attribute_at(function, LLVMAttributeFunctionIndex, "noimplicitfloat");
    }
    optimize_module(c, c->device, "globaldce");
}
