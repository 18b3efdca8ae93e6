#include "kernel/ir/inspect.h"

#include <string.h>

static Value first_from(Block block)
{
    while (block && !LLVMGetFirstInstruction(block))
        block = LLVMGetNextBasicBlock(block);
    return block ? LLVMGetFirstInstruction(block) : NULL;
}

Value first_instruction(Value function) { return first_from(LLVMGetFirstBasicBlock(function)); }

Value next_instruction(Value instruction)
{
    Value next = LLVMGetNextInstruction(instruction);
    return next ? next : first_from(LLVMGetNextBasicBlock(LLVMGetInstructionParent(instruction)));
}

Value previous_instruction(Value instruction)
{
    Value previous = LLVMGetPreviousInstruction(instruction);
    LLVMUseRef edge = LLVMGetFirstUse(LLVMBasicBlockAsValue(LLVMGetInstructionParent(instruction)));
    if (previous || !edge)
        return previous;
    return LLVMIsAInstruction(LLVMGetUser(edge));
}

Value first_after_phis(Block block)
{
    Value first = LLVMGetFirstInstruction(block);
    while (opcode_of(first) == LLVMPHI)
        first = LLVMGetNextInstruction(first);
    return first;
}

Value function_of(Value instruction) { return LLVMGetBasicBlockParent(LLVMGetInstructionParent(instruction)); }

size_t instruction_count(Value function)
{
    size_t count = 0;
    FOR_ALL_INSTRUCTIONS (instruction, function)
        count++;
    return count;
}

ValueList users_of(Arena *arena, Value value)
{
    ValueList users = {0};
    for (LLVMUseRef use = value ? LLVMGetFirstUse(value) : NULL; use; use = LLVMGetNextUse(use))
        LIST_PUSH(arena, &users, LLVMGetUser(use));
    return users;
}

void replace_instruction(Value instruction, Value with)
{
    if (with)
        LLVMReplaceAllUsesWith(instruction, with);
    LLVMInstructionEraseFromParent(instruction);
}

void replace_operand(Value user, Value old, Value with)
{
    for (unsigned i = 0; i < operand_count(user); i++)
        if (operand(user, i) == old)
            LLVMSetOperand(user, i, with);
}

const char *name_of(Value value)
{
    size_t length;
    const char *name = LLVMGetValueName2(value, &length);
    return length ? name : "";
}

void set_name(Value value, const char *name) { LLVMSetValueName2(value, name, strlen(name)); }

const char *text_of(Value global)
{
    size_t length;
    Value text = LLVMGetInitializer(global);
    /* AddressSanitizer puts it in a pair with padding. */
    return LLVMGetAsString(LLVMIsAConstantStruct(text) ? operand(text, 0) : text, &length);
}

bool starts_with(const char *text, const char *prefix) { return strncmp(text, prefix, strlen(prefix)) == 0; }

LLVMOpcode opcode_of(Value value) { return LLVMGetInstructionOpcode(value); }

bool constant_of(Value value, int64_t *constant)
{
    unsigned bits = integer_bits(LLVMTypeOf(value));
    if (!bits || bits > 64 || !LLVMIsAConstantInt(value))
        return false;
    *constant = LLVMConstIntGetSExtValue(value);
    return true;
}

bool is_plain_access(Value instruction)
{
    LLVMOpcode opcode = opcode_of(instruction);
    return (opcode == LLVMLoad || opcode == LLVMStore) && !LLVMGetVolatile(instruction) &&
           LLVMGetOrdering(instruction) == LLVMAtomicOrderingNotAtomic;
}

Value address_of(Value instruction)
{
    switch (opcode_of(instruction)) {
    case LLVMLoad:
    case LLVMAtomicRMW:
    case LLVMAtomicCmpXchg: return operand(instruction, 0);
    case LLVMStore: return operand(instruction, 1);
    default: return NULL;
    }
}

Type accessed_type(Value instruction)
{
    LLVMOpcode opcode = opcode_of(instruction);
    return LLVMTypeOf(opcode == LLVMLoad ? instruction : operand(instruction, opcode != LLVMStore));
}

Value only_object_of(Value pointer)
{
    Value object = NULL;
    return shim_underlying_objects(pointer, &object, 1) == 1 ? object : NULL;
}

Value callee_of(Value value)
{
    return opcode_of(value) == LLVMCall ? LLVMIsAFunction(LLVMGetCalledValue(value)) : NULL;
}

Value host_callee_of(Value value)
{
    return opcode_of(value) == LLVMInvoke ? LLVMIsAFunction(LLVMGetCalledValue(value)) : callee_of(value);
}

bool calls(Value value, const char *name)
{
    Value callee = callee_of(value);
    return callee && strcmp(name_of(callee), name) == 0;
}

bool calls_intrinsic(Value value, const char *name)
{
    Value callee = callee_of(value);
    unsigned id = callee ? LLVMGetIntrinsicID(callee) : 0;
    return id && starts_with(name_of(callee), name) && id == LLVMLookupIntrinsicID(name, strlen(name));
}

bool is_lifetime_marker(Value value)
{
    return calls_intrinsic(value, "llvm.lifetime.start") || calls_intrinsic(value, "llvm.lifetime.end");
}

unsigned integer_bits(Type type) { return is_kind(type, LLVMIntegerTypeKind) ? LLVMGetIntTypeWidth(type) : 0; }

Value phi_value_from(Value phi, Block from)
{
    unsigned edge = 0;
    while (LLVMGetIncomingBlock(phi, edge) != from)
        edge++;
    return operand(phi, edge);
}

static unsigned attribute_kind(const char *name) { return LLVMGetEnumAttributeKindForName(name, strlen(name)); }

static LLVMContextRef context_of(Value value) { return LLVMGetTypeContext(LLVMTypeOf(value)); }

LLVMAttributeRef attribute_of(Value target, LLVMAttributeIndex index, const char *name)
{
    return (LLVMIsACallInst(target) ? LLVMGetCallSiteEnumAttribute : LLVMGetEnumAttributeAtIndex)(target, index,
                                                                                                  attribute_kind(name));
}

bool has_attribute(Value function, const char *name)
{
    return attribute_of(function, LLVMAttributeFunctionIndex, name);
}

static void attach_attribute(Value target, LLVMAttributeIndex index, LLVMAttributeRef attribute)
{
    (LLVMIsAFunction(target) ? LLVMAddAttributeAtIndex : LLVMAddCallSiteAttribute)(target, index, attribute);
}

void add_attribute_at(Value target, LLVMAttributeIndex index, const char *name, uint64_t value)
{
    attach_attribute(target, index, LLVMCreateEnumAttribute(context_of(target), attribute_kind(name), value));
}

void remove_attribute_at(Value target, LLVMAttributeIndex index, const char *name)
{
    (LLVMIsAFunction(target) ? LLVMRemoveEnumAttributeAtIndex : LLVMRemoveCallSiteEnumAttribute)(target, index,
                                                                                                 attribute_kind(name));
}

void add_attribute(Value target, const char *name) { add_attribute_at(target, LLVMAttributeFunctionIndex, name, 0); }

void remove_attribute(Value target, const char *name) { remove_attribute_at(target, LLVMAttributeFunctionIndex, name); }

unsigned argument_alignment(Value target, unsigned argument)
{
    LLVMAttributeRef attribute = attribute_of(target, argument + 1, "align");
    return attribute ? (unsigned)LLVMGetEnumAttributeValue(attribute) : 1;
}

Type by_value_type(Value target, unsigned argument)
{
    LLVMAttributeRef attribute = attribute_of(target, argument + 1, "byval");
    return attribute ? LLVMGetTypeAttributeValue(attribute) : NULL;
}

void set_by_value_type(Value target, unsigned argument, Type type)
{
    remove_attribute_at(target, argument + 1, "byval");
    attach_attribute(target, argument + 1, LLVMCreateTypeAttribute(context_of(target), attribute_kind("byval"), type));
}

const char *text_attribute(Value function, const char *key)
{
    unsigned length;
    LLVMAttributeRef attribute =
        LLVMGetStringAttributeAtIndex(function, LLVMAttributeFunctionIndex, key, (unsigned)strlen(key));
    return attribute ? LLVMGetStringAttributeValue(attribute, &length) : NULL;
}

void set_text_attribute(Value function, const char *key, const char *text)
{
    unsigned length = (unsigned)strlen(key);
    LLVMRemoveStringAttributeAtIndex(function, LLVMAttributeFunctionIndex, key, length);
    if (text)
        LLVMAddAttributeAtIndex(
            function, LLVMAttributeFunctionIndex,
            LLVMCreateStringAttribute(context_of(function), key, length, text, (unsigned)strlen(text)));
}

ValueList named_metadata(Arena *arena, LLVMModuleRef module, const char *name)
{
    size_t count = LLVMGetNamedMetadataNumOperands(module, name);
    ValueList nodes = {ARENA_ARRAY(arena, Value, count), count, count};
    LLVMGetNamedMetadataOperands(module, name, nodes.items);
    return nodes;
}

unsigned metadata_kind(LLVMContextRef context, const char *name)
{
    return LLVMGetMDKindIDInContext(context, name, (unsigned)strlen(name));
}

void add_mark(Value instruction, const char *name)
{
    LLVMContextRef context = context_of(instruction);
    LLVMSetMetadata(instruction, metadata_kind(context, name),
                    LLVMMetadataAsValue(context, LLVMMDNodeInContext2(context, NULL, 0)));
}

void remove_mark(Value instruction, const char *name)
{
    LLVMSetMetadata(instruction, metadata_kind(context_of(instruction), name), NULL);
}

bool has_mark(Value instruction, const char *name)
{
    return LLVMGetMetadata(instruction, metadata_kind(context_of(instruction), name));
}
