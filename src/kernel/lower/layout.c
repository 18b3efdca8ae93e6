/* Keeps every field where clang put it, for a target that aligns doubles and 64-bit integers to 4 bytes.
 * clang writes padding only where NVPTX's data layout would not add it, so under i386's the rest would close up.
 * Requires: the module still has NVPTX's data layout.
 * Ensures:  no type that the two lay out differently is used to address, allocate, load or store memory. */
#include "kernel/passes.h"

typedef struct {
    Ir ir; /* with NVPTX's layout */
    LLVMTargetDataRef target;
    Arena *arena;
} Pinning;

static bool is_struct(Type type) { return is_kind(type, LLVMStructTypeKind); }

static bool moves(const Pinning *p, Type type)
{
    if (is_kind(type, LLVMArrayTypeKind))
        return moves(p, LLVMGetElementType(type));
    if (!is_struct(type) || !LLVMTypeIsSized(type))
        return false;
    for (unsigned i = 0; i < LLVMCountStructElementTypes(type); i++)
        if (LLVMOffsetOfElement(p->ir.layout, type, i) != LLVMOffsetOfElement(p->target, type, i) ||
            moves(p, LLVMStructGetTypeAtIndex(type, i)))
            return true;
    return ir_size_of(&p->ir, type) != LLVMABISizeOfType(p->target, type);
}

static Type bytes_like(const Pinning *p, Type type) { return LLVMArrayType2(p->ir.i8, ir_size_of(&p->ir, type)); }

static unsigned member_count(Type type)
{
    return is_struct(type) ? LLVMCountStructElementTypes(type) : (unsigned)LLVMGetArrayLength2(type);
}

static Type member_type(Type type, unsigned i)
{
    return is_struct(type) ? LLVMStructGetTypeAtIndex(type, i) : LLVMGetElementType(type);
}

static uint64_t member_offset(const Pinning *p, Type type, unsigned i)
{
    if (i == member_count(type))
        return ir_size_of(&p->ir, type);
    return is_struct(type) ? LLVMOffsetOfElement(p->ir.layout, type, i) : i * ir_size_of(&p->ir, member_type(type, i));
}

/* `element` is a getelementptr, as an instruction or a constant, and so is the result. */
static Value by_bytes(Pinning *p, Value element)
{
    Ir *ir = &p->ir;
    Type type = LLVMGetGEPSourceElementType(element);
    Value address = ir_element(ir, bytes_like(p, type), operand(element, 0), operand(element, 1));
    for (unsigned i = 2; i < operand_count(element); i++) {
        Value index = operand(element, i);
        unsigned field = is_struct(type) ? (unsigned)LLVMConstIntGetZExtValue(index) : 0;
        address = is_struct(type) ? ir_offset(ir, address, (int64_t)member_offset(p, type, field))
                                  : ir_element(ir, bytes_like(p, member_type(type, 0)), address, index);
        type = member_type(type, field);
    }
    return address;
}

static Value load_members(Pinning *p, Type type, Value address)
{
    if (!moves(p, type))
        return ir_load_aligned(&p->ir, type, address, 1);
    Value whole = LLVMGetPoison(type);
    for (unsigned i = 0; i < member_count(type); i++) {
        Value place = ir_offset(&p->ir, address, (int64_t)member_offset(p, type, i));
        whole = LLVMBuildInsertValue(p->ir.builder, whole, load_members(p, member_type(type, i), place), i, "");
    }
    return whole;
}

static void store_members(Pinning *p, Value whole, Value address)
{
    Type type = LLVMTypeOf(whole);
    if (!moves(p, type)) {
        ir_store_aligned(&p->ir, whole, address, 1);
        return;
    }
    for (unsigned i = 0; i < member_count(type); i++) {
        Value place = ir_offset(&p->ir, address, (int64_t)member_offset(p, type, i));
        store_members(p, ir_field(&p->ir, whole, i), place);
    }
}

/* `target` is a function or a call. */
static void pin_arguments(Pinning *p, Value target, unsigned count)
{
    for (unsigned i = 0; i < count; i++) {
        Type type = by_value_type(target, i);
        if (type && moves(p, type))
            set_by_value_type(target, i, bytes_like(p, type));
    }
}

static void pin_instruction(Pinning *p, Value instruction)
{
    LLVMOpcode opcode = opcode_of(instruction);
    ir_before(&p->ir, instruction);
    if (opcode == LLVMGetElementPtr && moves(p, LLVMGetGEPSourceElementType(instruction))) {
        replace_instruction(instruction, by_bytes(p, instruction));
    } else if (opcode == LLVMAlloca && moves(p, LLVMGetAllocatedType(instruction))) {
        Type bytes = bytes_like(p, LLVMGetAllocatedType(instruction));
        Value variable = LLVMBuildArrayAlloca(p->ir.builder, bytes, operand(instruction, 0), "");
        LLVMSetAlignment(variable, LLVMGetAlignment(instruction));
        replace_instruction(instruction, variable);
    } else if (opcode == LLVMLoad && moves(p, LLVMTypeOf(instruction))) {
        replace_instruction(instruction, load_members(p, LLVMTypeOf(instruction), address_of(instruction)));
    } else if (opcode == LLVMStore && moves(p, accessed_type(instruction))) {
        store_members(p, operand(instruction, 0), address_of(instruction));
        replace_instruction(instruction, NULL);
    } else if (opcode == LLVMCall) {
        pin_arguments(p, instruction, LLVMGetNumArgOperands(instruction));
    }
}

/* The same bytes, as a packed struct. */
static Value padded(Pinning *p, Value constant)
{
    Type type = LLVMTypeOf(constant);
    if (!moves(p, type))
        return constant;
    if (LLVMIsUndef(constant) || LLVMIsNull(constant))
        return (LLVMIsUndef(constant) ? LLVMGetUndef : LLVMConstNull)(bytes_like(p, type));
    ValueList pieces = {0};
    for (unsigned i = 0; i < member_count(type); i++) {
        uint64_t end = member_offset(p, type, i) + ir_size_of(&p->ir, member_type(type, i));
        Value member = padded(p, LLVMGetAggregateElement(constant, i));
        LIST_PUSH(p->arena, &pieces, member);
        LIST_PUSH(p->arena, &pieces, LLVMConstNull(LLVMArrayType2(p->ir.i8, member_offset(p, type, i + 1) - end)));
    }
    return LLVMConstStructInContext(p->ir.context, pieces.items, (unsigned)pieces.count, true);
}

static void pin_constant_addresses(Pinning *p, Value address)
{
    ValueList users = users_of(p->arena, address);
    FOR_EACH (user, users) {
        if (!LLVMIsAConstantExpr(user))
            continue;
        pin_constant_addresses(p, user);
        if (LLVMGetConstOpcode(user) == LLVMGetElementPtr && moves(p, LLVMGetGEPSourceElementType(user)))
            LLVMReplaceAllUsesWith(user, by_bytes(p, user));
    }
}

void pass_layout(Compilation *c)
{
    Pinning p = {ir_create(c->device), LLVMGetModuleDataLayout(c->host), c->arena};
    if (LLVMABIAlignmentOfType(p.target, p.ir.f64) != LLVMABIAlignmentOfType(p.ir.layout, p.ir.f64)) {
        FOR_GLOBALS (global, c->device)
            pin_constant_addresses(&p, global);
        FOR_GLOBALS (global, c->device)
            if (LLVMGetInitializer(global) && moves(&p, LLVMGlobalGetValueType(global)))
                shim_replace_initializer(global, padded(&p, LLVMGetInitializer(global)));
        FOR_FUNCTIONS (function, c->device) {
            pin_arguments(&p, function, LLVMCountParams(function));
            FOR_ALL_INSTRUCTIONS (instruction, function)
                pin_instruction(&p, instruction);
        }
    }
    ir_destroy(&p.ir);
}
