/* Packs each kernel's arguments into one buffer.
 * Ensures: a kernel is `void (const void *params)`; a struct argument is copied only if a thread changes it. */
#include "kernel/lower/params.h"

#include "kernel/ir/optimize.h"
#include "kernel/passes.h"

ParamPlace params_place(const Ir *ir, Value kernel_or_call, unsigned index, uint32_t *end)
{
    Type by_value = by_value_type(kernel_or_call, index);
    LLVMAttributeRef aligned = by_value ? attribute_of(kernel_or_call, index + 1, "align") : NULL;
    Value value =
        LLVMIsAFunction(kernel_or_call) ? LLVMGetParam(kernel_or_call, index) : operand(kernel_or_call, index);
    Type type = by_value ? by_value : LLVMTypeOf(value);
    unsigned alignment =
        aligned ? (unsigned)LLVMGetEnumAttributeValue(aligned) : LLVMABIAlignmentOfType(ir->layout, type);
    WarpccParam bytes = {(uint32_t)align_up(*end, alignment), (uint32_t)ir_size_of(ir, type)};
    *end = bytes.offset + bytes.size;
    return (ParamPlace){bytes, type, alignment, by_value != NULL};
}

static Value unpack(Compilation *c, Kernel *kernel, unsigned index, Value params)
{
    Ir *ir = c->ir;
    ParamPlace place = params_place(ir, kernel->function, index, &kernel->facts.param_bytes);
    WarpccParam param = place.bytes;
    Type type = place.type;
    unsigned alignment = place.alignment;
    if (index < kernel->arguments.count && kernel->arguments.items[index].is_fixed && integer_bits(type)) {
        uint64_t value = (uint64_t)kernel->arguments.items[index].value;
        param = (WarpccParam){param.offset, param.size, true, {(uint32_t)value, (uint32_t)(value >> 32)}};
    }
    LIST_PUSH(c->arena, &kernel->params, param);

    if (type == ir->i1)
        return ir_compare_int(ir, LLVMIntNE, ir_load_invariant(ir, ir->i8, params, param.offset), 0);
    if (!place.is_by_value)
        return ir_load_invariant(ir, type, params, param.offset);
    Value copy = ir_variable(ir, type);
    LLVMSetAlignment(copy, alignment);
    LLVMBuildMemCpy(ir->builder, copy, alignment, ir_offset(ir, params, param.offset),
                    alignment < WARPCC_PARAMS_ALIGNMENT ? alignment : WARPCC_PARAMS_ALIGNMENT,
                    ir_int(ir->size, param.size));
    return copy;
}

bool params_offset_of(Ir *ir, Value value, uint64_t *offset)
{
    int64_t bytes = 0;
    bool is_argument = ir_is_invariant_load(ir, value) &&
                       shim_strip_offsets(ir->module, address_of(value), &bytes) == LLVMGetParam(function_of(value), 0);
    *offset = (uint64_t)bytes;
    return is_argument;
}

void params_describe(const Kernel *kernel, Value function, unsigned index)
{
    add_attribute_at(function, index + 1, "noalias", 0);
    add_attribute_at(function, index + 1, "readonly", 0);
    add_attribute_at(function, index + 1, "align", WARPCC_PARAMS_ALIGNMENT);
    if (kernel->facts.param_bytes)
        add_attribute_at(function, index + 1, "dereferenceable", kernel->facts.param_bytes);
}

static void pack_arguments(Compilation *c, Kernel *kernel)
{
    Ir *ir = c->ir;
    Value old = kernel->function;
    set_name(old, "");
    Value packed =
        LLVMAddFunction(c->device, kernel->facts.name, LLVMFunctionType(ir->none, TYPES(ir->pointer), false));
    shim_move_body(old, packed);
    ir_move_subprogram(old, packed);
    add_attribute(packed, "nounwind");
    set_text_attribute(packed, "frame-pointer", text_attribute(old, "frame-pointer"));
    add_attribute(packed, "noinline");
    add_attribute(packed, c->options.debug ? "optnone" : "convergent");

    Value params = LLVMGetParam(packed, 0);
    ir_at_start(ir, packed);
    for (unsigned i = 0; i < LLVMCountParams(old); i++)
        LLVMReplaceAllUsesWith(LLVMGetParam(old, i), unpack(c, kernel, i, params));
    params_describe(kernel, packed, 0);

    LLVMReplaceAllUsesWith(old, packed);
    LLVMDeleteFunction(old);
    kernel->function = packed;
    optimize_function(c, packed, COMBINE_PASS ",sroa");
    FOR_ALL_INSTRUCTIONS (instruction, packed)
        if (opcode_of(instruction) == LLVMLoad && !LLVMGetVolatile(instruction) &&
            only_object_of(address_of(instruction)) == params)
            ir_mark_invariant(ir, instruction);
}

void pass_params(Compilation *c)
{
    FOR_EACH (kernel, c->kernels)
        pack_arguments(c, kernel);
}
