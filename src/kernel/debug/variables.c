#include "kernel/debug/variables.h"

#include "kernel/debug/types.h"
#include "kernel/debug/view.h"
#include "kernel/diagnostic.h"
#include "kernel/host/descriptor.h"
#include "kernel/host/registration.h"
#include "kernel/lower/primitives.h"
#include "kernel/passes.h"

#include <string.h>

/* DWARF's operations. */
enum { OP_DEREF = 0x06, OP_CONSTU = 0x10, OP_PLUS_UCONST = 0x23, OP_STACK_VALUE = 0x9f };

typedef struct {
    const char *symbol;
    Metadata variable;
    uint64_t shared_offset; /* 0 unless it is in the arena */
} Described;

/* What clang said of a module's variables, kept while their globals are replaced. */
struct DebugVariables {
    LLVMDIBuilderRef builder;
    LIST(Described) globals;
    LIST(Described) dynamic; /* each with its type in place of a variable */
};

static const struct {
    const char *name;
    size_t offset;
} builtins[] = {
    {"threadIdx", offsetof(WarpccView, thread_index)},
    {"blockIdx", offsetof(WarpccView, block_index)},
    {"blockDim", offsetof(WarpccView, block_size)},
    {"gridDim", offsetof(WarpccView, grid_size)},
};

#define EXPRESSION(c, ...)                                                                                             \
    LLVMDIBuilderCreateExpression((c)->debug_variables->builder, (uint64_t[]){__VA_ARGS__},                            \
                                  sizeof((uint64_t[]){__VA_ARGS__}) / sizeof(uint64_t))

static Metadata no_expression(Compilation *c)
{
    return LLVMDIBuilderCreateExpression(c->debug_variables->builder, NULL, 0);
}

void pass_debug_names(Compilation *c)
{
    if (!c->options.debug)
        return;
    struct DebugVariables *known = c->debug_variables = ARENA_NEW(c->arena, struct DebugVariables);
    known->builder = LLVMCreateDIBuilder(c->device);
    FOR_GLOBALS (global, c->device) {
        const char *symbol = arena_format(c->arena, "%s", name_of(global));
        Metadata variable = shim_take_debug_variable(global);
        Type type = LLVMGlobalGetValueType(global);
        if (variable) {
            LIST_PUSH(c->arena, &known->globals, (Described){symbol, variable});
        } else if (LLVMIsDeclaration(global) && LLVMGetPointerAddressSpace(LLVMTypeOf(global)) == NVPTX_SHARED) {
            /* clang describes no declaration. With no length to show, the array is best a pointer. */
            Metadata element =
                debug_type_like(c, known->builder, is_kind(type, LLVMArrayTypeKind) ? LLVMGetElementType(type) : type);
            LIST_PUSH(c->arena, &known->dynamic, (Described){symbol, debug_type_pointer(c, known->builder, element)});
        }
    }
}

void debug_place_shared(Compilation *c, Value variable, uint64_t offset)
{
    for (size_t i = 0; c->options.debug && i < c->debug_variables->globals.count; i++)
        if (strcmp(c->debug_variables->globals.items[i].symbol, name_of(variable)) == 0)
            c->debug_variables->globals.items[i].shared_offset = offset;
}

static void describe_global(Compilation *c, const Described *global)
{
    Value kept = LLVMGetNamedGlobal(c->device, global->symbol);
    uint64_t arena = view_offset(c, offsetof(WarpccView, shared));
    if (global->shared_offset)
        shim_add_debug_variable(view_address(c), global->variable,
                                EXPRESSION(c, OP_PLUS_UCONST, arena, OP_DEREF, OP_PLUS_UCONST, global->shared_offset));
    else if (kept)
        shim_add_debug_variable(kept, global->variable, no_expression(c));
}

/* `name` may be qualified with namespaces. */
static Metadata add_to_unit(Compilation *c, Metadata unit, const char *name, Metadata type, Metadata expression)
{
    LLVMDIBuilderRef builder = c->debug_variables->builder;
    Metadata scope = unit;
    for (const char *end; (end = strstr(name, "::")); name = end + strlen("::"))
        scope = LLVMDIBuilderCreateNameSpace(builder, scope, name, (size_t)(end - name), false);
    Metadata entry = LLVMDIBuilderCreateGlobalVariableExpression(builder, scope, name, strlen(name), "", 0, NULL, 0,
                                                                 type, true, expression, NULL, 0);
    shim_add_to_debug_unit(unit, entry);
    return LLVMDIGlobalVariableExpressionGetVariable(entry);
}

static void add_to_view(Compilation *c, Metadata unit, const char *name, Metadata type, size_t field)
{
    Metadata variable = add_to_unit(c, unit, name, type, no_expression(c));
    shim_add_debug_variable(view_address(c), variable, EXPRESSION(c, OP_PLUS_UCONST, view_offset(c, field)));
}

static void describe_in_unit(Compilation *c, Metadata unit)
{
    const struct DebugVariables *known = c->debug_variables;
    for (size_t i = 0; i < COUNT_OF(builtins); i++)
        add_to_view(c, unit, builtins[i].name, debug_type_uint3(known->builder), builtins[i].offset);
    FOR_EACH (array, known->dynamic)
        add_to_view(c, unit, source_name(c->arena, array.symbol), array.variable, offsetof(WarpccView, dynamic_shared));
    add_to_unit(c, unit, "warpSize", debug_type_like(c, known->builder, c->ir->i32),
                EXPRESSION(c, OP_CONSTU, WARPCC_WARP_SIZE, OP_STACK_VALUE));
}

void pass_debug_variables(Compilation *c)
{
    if (!c->options.debug)
        return;
    FOR_EACH (global, c->debug_variables->globals)
        describe_global(c, &global);
    ValueList units = named_metadata(c->arena, c->device, "llvm.dbg.cu");
    FOR_EACH (unit, units)
        describe_in_unit(c, LLVMValueAsMetadata(unit));
}

void debug_redirect_stand_ins(Compilation *c)
{
    ValueList registrations = c->options.debug ? registrations_by(c, REGISTER_VARIABLE) : (ValueList){0};
    FOR_EACH (registration, registrations) {
        Value stand_in = LLVMIsAGlobalVariable(operand(registration, REGISTERED_HANDLE));
        Value real = descriptor_linked_variable(c, registered_name(registration));
        Metadata variable = stand_in && real ? shim_take_debug_variable(stand_in) : NULL;
        if (variable)
            shim_add_debug_variable(real, variable, no_expression(c));
    }
}
