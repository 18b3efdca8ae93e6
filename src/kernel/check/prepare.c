/* The passes of --check that come before and after the instrumentation of device code. */
#include "kernel/check/checking.h"
#include "kernel/diagnostic.h"
#include "kernel/ir/notes.h"
#include "kernel/ir/optimize.h"
#include "kernel/lower/atomics.h"
#include "kernel/lower/effects.h"
#include "kernel/lower/primitives.h"
#include "kernel/passes.h"

#include <llvm-c/DebugInfo.h>
#include <string.h>

#define SHUFFLE_MARK "warpcc.shuffle"
#define KEEPER "__warpcc_check_keep"

/* Declarations */

static const void *key_of_name(const Compilation *c, Value global)
{
    return LLVMMDStringInContext2(c->context, name_of(global), strlen(name_of(global)));
}

static void remember_declaration(Compilation *c, Value global)
{
    size_t count;
    LLVMValueMetadataEntry *entries = LLVMGlobalCopyAllMetadata(global, &count);
    for (unsigned i = 0; i < count; i++) {
        LLVMMetadataRef node = LLVMValueMetadataEntriesGetMetadata(entries, i);
        if (LLVMGetMetadataKind(node) != LLVMDIGlobalVariableExpressionMetadataKind)
            continue;
        LLVMMetadataRef variable = LLVMDIGlobalVariableExpressionGetVariable(node);
        if (!LLVMDIVariableGetFile(variable))
            continue;
        Location where = {path_of(c->arena, LLVMDIVariableGetFile(variable)), LLVMDIVariableGetLine(variable)};
        map_put(&c->checking->declarations, key_of_name(c, global), arena_copy(c->arena, &where, sizeof where));
    }
    LLVMDisposeValueMetadataEntries(entries);
}

/* Ensures: c->checking is set if any of the device code was compiled with --check. */
void pass_check_names(Compilation *c)
{
    if (!notes_read(c->arena, c->device, CHECK_NOTE).count)
        return;
    c->checking = ARENA_NEW(c->arena, Checking);
    *c->checking = (Checking){.declarations.arena = c->arena, .copies.arena = c->arena};
    c->options.line_info |= c->options.debug;
    c->options.debug = false;
    FOR_GLOBALS (global, c->device)
        remember_declaration(c, global);
    optimize_module(c, c->device, "strip-nonlinetable-debuginfo");
}

static Type type_of_variable(Value object)
{
    if (LLVMIsAGlobalVariable(object))
        return LLVMIsDeclaration(object) ? NULL : LLVMGlobalGetValueType(object);
    int64_t count;
    if (opcode_of(object) == LLVMAlloca)
        return constant_of(operand(object, 0), &count) && count == 1 ? LLVMGetAllocatedType(object) : NULL;
    Value function = LLVMIsAArgument(object) ? LLVMGetParamParent(object) : NULL;
    for (unsigned i = 0; function && i < LLVMCountParams(function); i++)
        if (LLVMGetParam(function, i) == object)
            return by_value_type(function, i);
    return NULL;
}

uint64_t checking_size_of(const Ir *ir, Value object)
{
    Type type = type_of_variable(object);
    return type ? ir_size_of(ir, type) : 0;
}

static Type innermost_element(Type type)
{
    return is_kind(type, LLVMArrayTypeKind) ? innermost_element(LLVMGetElementType(type)) : type;
}

static Location declaration_of(Compilation *c, Value variable)
{
    if (LLVMIsAGlobalVariable(variable)) {
        const Location *where = map_get(&c->checking->declarations, key_of_name(c, variable));
        return where ? *where : (Location){0};
    }
    for (LLVMUseRef use = LLVMGetFirstUse(variable); use; use = LLVMGetNextUse(use))
        if (calls_intrinsic(LLVMGetUser(use), "llvm.lifetime.start"))
            return location_of(c->arena, LLVMGetUser(use));
    return (Location){0};
}

uint32_t checking_variable(Compilation *c, Value variable)
{
    uint64_t bytes = checking_size_of(c->ir, variable);
    WarpccSite facts = {.flags = LLVMIsAGlobalVariable(variable) ? 0 : WARPCC_SITE_LOCAL,
                        .bytes = bytes < UINT32_MAX ? (uint32_t)bytes : UINT32_MAX,
                        .element_bytes =
                            bytes ? (uint32_t)ir_size_of(c->ir, innermost_element(type_of_variable(variable))) : 0};
    const char *name = bytes || LLVMIsAArgument(variable) ? user_name(c->arena, variable) : "";
    return bytes || *name ? sites_add(c->checking->sites, declaration_of(c, variable), name, facts) : 0;
}

/* Marks */

static LLVMMetadataRef place_without_inlining(const Compilation *c, Value instruction)
{
    LLVMMetadataRef place = LLVMInstructionGetDebugLoc(instruction);
    return place ? LLVMDIBuilderCreateDebugLocation(c->context, LLVMDILocationGetLine(place),
                                                    LLVMDILocationGetColumn(place), LLVMDILocationGetScope(place), NULL)
                 : NULL;
}

bool checking_is_copy(const Compilation *c, Value access)
{
    LLVMMetadataRef place = place_without_inlining(c, access);
    return place && map_get(&c->checking->copies, place);
}

bool checking_is_shuffle(Value call) { return has_mark(call, SHUFFLE_MARK); }

static bool is_block_atomic(Compilation *c, Value function)
{
    if (!strstr(name_of(function), "_block"))
        return false;
    const char *name = source_name(c->arena, name_of(function)), *suffix = strrchr(name, '_');
    return starts_with(name, "atomic") && suffix && strcmp(suffix, "_block") == 0;
}

static bool is_in_plain_array(Value pointer)
{
    Value object = only_object_of(pointer);
    return LLVMIsAGlobalVariable(object) &&
           !is_kind(innermost_element(LLVMGlobalGetValueType(object)), LLVMStructTypeKind);
}

/* Where a pointer into an array is cast to a wider type, clang assumes only what it can prove, but nvcc trusts the
 * cast. For a struct, the other side of the copy tells the type's alignment. */
static void trust_casts(Compilation *c, Value access)
{
    int64_t size;
    if (address_of(access) && is_in_plain_array(address_of(access))) {
        unsigned natural = LLVMABIAlignmentOfType(c->ir->layout, accessed_type(access));
        if (natural > LLVMGetAlignment(access))
            LLVMSetAlignment(access, natural);
    } else if (LLVMIsAMemCpyInst(access) && constant_of(operand(access, 2), &size)) {
        for (unsigned side = 0; side < 2; side++)
            if (is_in_plain_array(operand(access, side)) && argument_alignment(access, 1 - side) == size)
                add_attribute_at(access, side + 1, "align", (uint64_t)size);
    }
}

static void mark_instructions(Compilation *c, Value function)
{
    bool is_narrow = is_block_atomic(c, function);
    bool shuffles = starts_with(name_of(function), "__warpcc_nvvm_shfl");
    if (is_narrow)
        FOR_ALL_INSTRUCTIONS (call, function)
            if (callee_of(call) && !LLVMIsDeclaration(callee_of(call)))
                shim_inline_call(call);
    FOR_ALL_INSTRUCTIONS (instruction, function) {
        LLVMOpcode opcode = opcode_of(instruction);
        if (is_narrow && (opcode == LLVMAtomicRMW || opcode == LLVMAtomicCmpXchg))
            add_mark(instruction, BLOCK_SCOPE_MARK);
        if (LLVMInstructionGetDebugLoc(instruction))
            trust_casts(c, instruction);
        if (shuffles && primitive_of(instruction) == PRIMITIVE_SHUFFLE)
            add_mark(instruction, SHUFFLE_MARK);
        if (LLVMIsAMemCpyInst(instruction) && LLVMInstructionGetDebugLoc(instruction))
            map_add(&c->checking->copies, place_without_inlining(c, instruction));
    }
}

/* Inlining */

/* Maths and textures stay calls for now: their memory is not the program's, and their branches decide nothing. */
static void hold_back_library(Compilation *c)
{
    const Effects *effects = effects_analyze(c);
    FOR_FUNCTIONS (function, c->device) {
        if (!text_attribute(function, ATTRIBUTE_LIBRARY) || !has_attribute(function, "alwaysinline") ||
            effects_of(effects, function) & (EFFECT_SYNC | EFFECT_POLL | EFFECT_FENCE) ||
            starts_with(name_of(function), "__warpcc_ptx_"))
            continue;
        remove_attribute(function, "alwaysinline");
        add_attribute(function, "noinline");
        set_text_attribute(function, ATTRIBUTE_LIBRARY, "held");
    }
}

/* LLVM would silently drop an access at a constant offset outside a local, unless the local escapes. */
static void keep_overrun_locals(Compilation *c)
{
    Ir *ir = c->ir;
    FOR_FUNCTIONS (function, c->device) {
        FOR_ALL_INSTRUCTIONS (access, function) {
            int64_t offset = 0;
            Value local = address_of(access) ? shim_strip_offsets(c->device, address_of(access), &offset) : NULL;
            uint64_t size = local && opcode_of(local) == LLVMAlloca ? checking_size_of(ir, local) : 0;
            if (size && (offset < 0 || (uint64_t)offset + ir_size_of(ir, accessed_type(access)) > size)) {
                ir_before(ir, access);
                ir_call_named(ir, KEEPER, ir->none, VALUES(local));
            }
        }
    }
}

void checking_prepare(Compilation *c)
{
    c->checking->sites = sites_create(c->arena, c->ir);
    optimize_module(c, c->device, "globaldce,function(mem2reg)");
    FOR_FUNCTIONS (function, c->device)
        mark_instructions(c, function);
    hold_back_library(c);
    keep_overrun_locals(c);
    optimize_module(c, c->device, "function(sroa),always-inline,cgscc(inline),globaldce");
    keep_overrun_locals(c);
    optimize_module(c, c->device, "function(sroa)");

    ValueList keeps = users_of(c->arena, LLVMGetNamedFunction(c->device, KEEPER));
    FOR_EACH (keep, keeps)
        replace_instruction(keep, NULL);
    FOR_FUNCTIONS (function, c->device) {
        const char *role = text_attribute(function, ATTRIBUTE_LIBRARY);
        if (role && *role) {
            remove_attribute(function, "noinline");
            add_attribute(function, "alwaysinline");
        }
    }
}

/* The table */

static void collect_shared(Arena *arena, Value user, Map *seen, ValueList *variables)
{
    for (unsigned i = 0; i < operand_count(user); i++) {
        Value part = operand(user, i);
        if (LLVMIsAConstantExpr(part))
            collect_shared(arena, part, seen, variables);
        else if (is_in_section(part, SECTION_SHARED) && !LLVMIsDeclaration(part) && map_add(seen, part))
            LIST_PUSH(arena, variables, part);
    }
}

static void declare_shared(Compilation *c, const Effects *effects, const Kernel *kernel)
{
    Ir *ir = c->ir;
    ValueList functions = effects_reach(effects, kernel->function), variables = {0};
    Map seen = {.arena = c->arena};
    FOR_EACH (function, functions)
        FOR_ALL_INSTRUCTIONS (instruction, function)
            collect_shared(c->arena, instruction, &seen, &variables);
    if (!variables.count)
        return;
    Value thread = first_instruction(kernel->function);
    while (!calls(thread, "__warpcc_check_enter"))
        thread = next_instruction(thread);
    Block rest = ir_open(ir, LLVMGetNextInstruction(thread));
    IrIf is_first = ir_if(ir, ir_compare_int(ir, LLVMIntEQ, primitive_register(ir, WARPCC_THREAD_RANK), 0));
    FOR_EACH (variable, variables)
        ir_call_named(ir, "__warpcc_check_shared", ir->none,
                      VALUES(thread, ir_i32(ir, checking_variable(c, variable)), variable));
    ir_end_if(ir, &is_first);
    ir_close(ir, rest);
}

/* Requires: no variable that is used now will turn out to be dead. */
void pass_check_table(Compilation *c)
{
    if (!c->checking)
        return;
    const Effects *effects = effects_analyze(c);
    FOR_EACH (kernel, c->kernels)
        declare_shared(c, effects, kernel);
    ValueList literals = {0};
    FOR_GLOBALS (global, c->device)
        if (LLVMGetLinkage(global) == LLVMPrivateLinkage && LLVMIsGlobalConstant(global))
            LIST_PUSH(c->arena, &literals, global);
    sites_finish(c->checking->sites, &literals);
}
