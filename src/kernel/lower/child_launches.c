/* Completes the launches that clang 19 compiles in device code: see include/warpcc/child_launches.h. It writes each as
 * it would for the host, `if (!push_configuration(grid, block, shared_bytes, stream)) kernel(arguments)`.
 * Requires: the module has the host's layout, and is not optimised.
 * Ensures:  no such launch calls its kernel. */
#include "kernel/host/launches.h"
#include "kernel/lower/params.h"
#include "kernel/passes.h"

enum { GRID, BLOCK, SHARED_BYTES, STREAM };

/* The last call before the two ways out of the configuration's test meet again. */
static Value kernel_call(Compilation *c, Value configuration)
{
    Value test = LLVMGetBasicBlockTerminator(LLVMGetInstructionParent(configuration));
    if (opcode_of(test) != LLVMBr || !LLVMIsConditional(test))
        return NULL;
    ValueList branches = users_of(c->arena, LLVMBasicBlockAsValue(LLVMGetSuccessor(test, 0)));
    FOR_EACH (branch, branches)
        for (Value at = branch == test ? NULL : branch; at; at = LLVMGetPreviousInstruction(at))
            if (opcode_of(at) == LLVMCall && !LLVMIsAIntrinsicInst(at))
                return at;
    return NULL;
}

static void store_argument(Ir *ir, Value argument, ParamPlace place, Value packed)
{
    Value address = ir_offset(ir, packed, place.bytes.offset);
    if (place.is_by_value)
        LLVMBuildMemCpy(ir->builder, address, 1, argument, 1, ir_int(ir->size, place.bytes.size));
    else
        ir_store_aligned(ir, place.type == ir->i1 ? ir_resize(ir, argument, ir->i8, false) : argument, address, 1);
}

static void complete_launch(Compilation *c, Value configuration, Value call, Value launch_packed)
{
    Ir *ir = c->ir;
    LIST(ParamPlace) places = {0};
    uint32_t size = 0;
    for (unsigned i = 0; i < LLVMGetNumArgOperands(call); i++)
        LIST_PUSH(c->arena, &places, params_place(ir, call, i, &size));

    ir_before(ir, call);
    Value packed = ir_variable(ir, LLVMArrayType2(ir->i8, size));
    for (unsigned i = 0; i < places.count; i++)
        store_argument(ir, operand(call, i), places.items[i], packed);
    ir_call(ir, launch_packed,
            VALUES(LLVMGetCalledValue(call), packed, ir_int(ir->size, size), operand(configuration, GRID),
                   operand(configuration, BLOCK), operand(configuration, SHARED_BYTES),
                   operand(configuration, STREAM)));
    replace_instruction(call, NULL);
    replace_instruction(configuration, ir_i32(ir, 0));
}

void pass_child_launches(Compilation *c)
{
    Value configure = LLVMGetNamedFunction(c->device, PUSH_CONFIGURATION);
    Value launch_packed = LLVMGetNamedFunction(c->device, "__warpcc_launch_packed");
    ValueList configurations = users_of(c->arena, launch_packed ? configure : NULL);
    FOR_EACH (configuration, configurations) {
        Value call = callee_of(configuration) == configure ? kernel_call(c, configuration) : NULL;
        if (call)
            complete_launch(c, configuration, call, launch_packed);
    }
}
