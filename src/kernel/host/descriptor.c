/* Writes the WarpccModule that describes the device code to the runtime; each record lists its fields in the order of
 * abi/warpcc_abi.h.
 * Ensures: the module is the only external definition, and no device symbol has the name of a host or library one. */
#include "kernel/host/descriptor.h"

#include "kernel/debug/view.h"
#include "kernel/host/managed.h"
#include "kernel/lower/handles.h"
#include "kernel/lower/primitives.h"
#include "kernel/passes.h"

/* Programs read arrays through wider types, counting on the generous alignment that a GPU gives. */
enum { VARIABLE_ALIGNMENT = 64 };

static Value record(Ir *ir, Value *fields, unsigned count)
{
    return LLVMConstStructInContext(ir->context, fields, count, false);
}

static Value word(Ir *ir, size_t value) { return ir_i32(ir, (int64_t)value); }

static Value describe_variant(Ir *ir, const Variant *variant)
{
    const WarpccVariant *facts = &variant->facts;
    Type half = ir_integer_type(ir, 16);
    return record(ir, VALUES(variant->entry, ir_int(ir->size, (int64_t)facts->scratch_bytes),
                             word(ir, facts->cpu_level), word(ir, facts->size.x), word(ir, facts->size.y),
                             word(ir, facts->size.z), word(ir, facts->width_multiple),
                             word(ir, facts->allocation_limit_gib), ir_int(half, facts->needs_int_index),
                             ir_int(half, facts->spans_blocks), word(ir, facts->written_apart),
                             word(ir, facts->read_apart), word(ir, facts->takes_any_arguments)));
}

static Value describe_kernel(Compilation *c, const Kernel *kernel)
{
    Ir *ir = c->ir;
    const WarpccKernel *facts = &kernel->facts;
    ValueList variants = {0};
    ValueList params = {0};
    FOR_EACH (variant, kernel->variants)
        LIST_PUSH(c->arena, &variants, describe_variant(ir, &variant));
    FOR_EACH (param, kernel->params)
        LIST_PUSH(c->arena, &params,
                  record(ir, VALUES(word(ir, param.offset), word(ir, param.size), word(ir, param.is_fixed),
                                    word(ir, param.value[0]), word(ir, param.value[1]))));
    return record(ir, VALUES(ir_text(ir, facts->name), ir_text(ir, facts->source_name), kernel->thread_entry,
                             ir_table(ir, &variants), ir_table(ir, &params), kernel->stops, view_address(c),
                             word(ir, variants.count), word(ir, params.count), word(ir, facts->param_bytes),
                             word(ir, facts->shared_bytes), word(ir, facts->arena_bytes), word(ir, facts->local_bytes),
                             word(ir, facts->max_threads), word(ir, facts->flags), word(ir, facts->only_size.x),
                             word(ir, facts->only_size.y), word(ir, facts->only_size.z)));
}

static Value describe_variable(Compilation *c, Value variable, const Map *managed)
{
    Ir *ir = c->ir;
    unsigned flags = is_in_section(variable, SECTION_CONSTANT) ? WARPCC_VARIABLE_CONSTANT : 0;
    if (LLVMIsGlobalConstant(variable))
        flags |= WARPCC_VARIABLE_READ_ONLY;
    if (map_get(managed, variable))
        flags |= WARPCC_VARIABLE_MANAGED;
    if (LLVMIsUndef(LLVMGetInitializer(variable)))
        LLVMSetInitializer(variable, LLVMConstNull(LLVMGlobalGetValueType(variable)));
    if (LLVMGetAlignment(variable) < VARIABLE_ALIGNMENT)
        LLVMSetAlignment(variable, VARIABLE_ALIGNMENT);
    Value initial = LLVMGetInitializer(variable);
    bool needs_copy = !LLVMIsNull(initial) && !LLVMIsGlobalConstant(variable);
    return record(ir, VALUES(ir_text(ir, name_of(variable)), variable,
                             map_get(&c->copied_variables, variable) ? c->shifts : LLVMConstNull(ir->pointer),
                             needs_copy ? ir_constant(ir, initial) : LLVMConstNull(ir->pointer),
                             ir_int(ir->size, (int64_t)ir_size_of(ir, LLVMTypeOf(initial))), word(ir, flags)));
}

static void make_local(Compilation *c, Value symbol)
{
    if (LLVMIsDeclaration(symbol) || LLVMGetLinkage(symbol) == LLVMPrivateLinkage)
        return;
    LLVMSetLinkage(symbol, LLVMInternalLinkage);
    set_name(symbol, arena_format(c->arena, "%s" DEVICE_SUFFIX, name_of(symbol)));
}

Value descriptor_linked_variable(const Compilation *c, const char *name)
{
    return LLVMGetNamedGlobal(c->host, arena_format(c->arena, "%s" DEVICE_SUFFIX, name));
}

void pass_descriptor(Compilation *c)
{
    Ir *ir = c->ir;
    ValueList kernels = {0};
    ValueList variables = {0};
    FOR_EACH (kernel, c->kernels)
        LIST_PUSH(c->arena, &kernels, describe_kernel(c, kernel));
    Value kernel_table = ir_table(ir, &kernels);
    for (unsigned i = 0; i < kernels.count; i++)
        handle_define(c, c->kernels.items[i],
                      LLVMConstGEP2(LLVMTypeOf(kernels.items[i]), kernel_table, VALUES(word(ir, i))));
    Map managed = managed_variables(c);
    FOR_GLOBALS (global, c->device) {
        if (!LLVMIsDeclaration(global) && LLVMGetLinkage(global) != LLVMPrivateLinkage)
            LIST_PUSH(c->arena, &variables, describe_variable(c, global, &managed));
        LLVMSetSection(global, "");
        make_local(c, global);
    }
    FOR_FUNCTIONS (function, c->device)
        make_local(c, function);

    LIST_PUSH(c->arena, &c->copied_pointers, LLVMConstNull(ir->pointer));
    Value module =
        ir_constant(ir, record(ir, VALUES(word(ir, WARPCC_MODULE_MAGIC), word(ir, WARPCC_ABI_VERSION),
                                          word(ir, kernels.count), word(ir, variables.count), kernel_table,
                                          ir_table(ir, &variables), c->shifts, ir_table(ir, &c->copied_pointers))));
    set_name(module, DESCRIPTOR_NAME);
    LLVMSetLinkage(module, LLVMExternalLinkage);
}
