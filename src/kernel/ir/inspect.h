/* inspect.h: short names for LLVM's handles, and ways to walk and question existing IR. */
#ifndef WARPCC_INSPECT_H
#define WARPCC_INSPECT_H

#include "kernel/ir/shim.h"
#include "support/list.h"

typedef LLVMValueRef Value;
typedef LLVMTypeRef Type;
typedef LLVMBasicBlockRef Block;
typedef LIST(Value) ValueList;
typedef LIST(const char *) TextList;

/* Each of these loops allows its body to delete the current item. */
#define FOR_CHAIN(Item, item, first, next)                                                                             \
    for (Item item = (first), item##_next; (item) && (item##_next = next(item), true); (item) = item##_next)
#define FOR_FUNCTIONS(function, module) FOR_CHAIN (Value, function, LLVMGetFirstFunction(module), LLVMGetNextFunction)
#define FOR_GLOBALS(global, module) FOR_CHAIN (Value, global, LLVMGetFirstGlobal(module), LLVMGetNextGlobal)
#define FOR_BLOCKS(block, function) FOR_CHAIN (Block, block, LLVMGetFirstBasicBlock(function), LLVMGetNextBasicBlock)
#define FOR_INSTRUCTIONS(instruction, block)                                                                           \
    FOR_CHAIN (Value, instruction, LLVMGetFirstInstruction(block), LLVMGetNextInstruction)
/* The body may also split the block; what it inserts before the next old instruction is not visited. */
#define FOR_PHIS(phi, block)                                                                                           \
    for (Value phi = LLVMGetFirstInstruction(block); opcode_of(phi) == LLVMPHI; (phi) = LLVMGetNextInstruction(phi))
#define FOR_ALL_INSTRUCTIONS(instruction, function)                                                                    \
    FOR_CHAIN (Value, instruction, first_instruction(function), next_instruction)

Value first_instruction(Value function);
Value next_instruction(Value instruction);
/* Along one of the paths that lead there; NULL at the start of the function. */
Value previous_instruction(Value instruction);
Value first_after_phis(Block block);
Value function_of(Value instruction);
size_t instruction_count(Value function);
/* A copy, so that the caller may change the uses. A user appears once for each of its uses. NULL has none. */
ValueList users_of(Arena *arena, Value value);
/* Replaces the uses of an instruction, if `with` is given, and deletes it. */
void replace_instruction(Value instruction, Value with);
void replace_operand(Value user, Value old, Value with);

const char *name_of(Value value);
void set_name(Value value, const char *name);
/* The C string that a global is initialised with. */
const char *text_of(Value global);
bool starts_with(const char *text, const char *prefix);
ValueList named_metadata(Arena *arena, LLVMModuleRef module, const char *name);

/* 0 for anything but an instruction. */
LLVMOpcode opcode_of(Value value);
static inline Value operand(Value user, unsigned index) { return LLVMGetOperand(user, index); }
static inline unsigned operand_count(Value user) { return (unsigned)LLVMGetNumOperands(user); }
/* Whether `value` is an integer constant of up to 64 bits; it is stored sign-extended. */
bool constant_of(Value value, int64_t *constant);
/* What an instruction loads from or stores to, atomics included; else NULL. */
Value address_of(Value instruction);
/* Whether it is a load or store that is neither volatile nor atomic. */
bool is_plain_access(Value instruction);
/* The type that such an instruction loads or stores. */
Type accessed_type(Value instruction);
/* The variable, argument or other value that `pointer` points into; NULL if there may be several. */
Value only_object_of(Value pointer);

/* The function that `value` calls directly, else NULL. */
Value callee_of(Value value);
/* The same, also for the invoke that host code has where an exception may pass. */
Value host_callee_of(Value value);
bool calls(Value value, const char *name);
/* Whether `value` calls any overload of an intrinsic, such as "llvm.smin". */
bool calls_intrinsic(Value value, const char *name);
bool is_lifetime_marker(Value value);

static inline bool is_kind(Type type, LLVMTypeKind kind) { return LLVMGetTypeKind(type) == kind; }
static inline bool is_vector(Type type) { return is_kind(type, LLVMVectorTypeKind); }
static inline Type element_of(Type type) { return is_vector(type) ? LLVMGetElementType(type) : type; }
/* 0 for anything but an integer type. */
unsigned integer_bits(Type type);
Value phi_value_from(Value phi, Block from);

bool has_attribute(Value function, const char *name);
/* These take a function or a call. `index` is LLVMAttributeFunctionIndex or a parameter's number from 1. */
LLVMAttributeRef attribute_of(Value target, LLVMAttributeIndex index, const char *name); /* NULL if absent */
void add_attribute_at(Value target, LLVMAttributeIndex index, const char *name, uint64_t value);
void remove_attribute_at(Value target, LLVMAttributeIndex index, const char *name);
void add_attribute(Value target, const char *name);
void remove_attribute(Value target, const char *name);
/* These count from 0. What a pointer is promised to be aligned to, which is 1 without a promise. */
unsigned argument_alignment(Value target, unsigned argument);
/* NULL unless the argument is passed `byval`. */
Type by_value_type(Value target, unsigned argument);
void set_by_value_type(Value target, unsigned argument, Type type);
/* The attributes that LLVM spells in quotes. */
const char *text_attribute(Value function, const char *key);
void set_text_attribute(Value function, const char *key, const char *text); /* NULL removes it */

unsigned metadata_kind(LLVMContextRef context, const char *name);
/* A mark is metadata that says nothing but its name. Inlining keeps it. */
void add_mark(Value instruction, const char *name);
void remove_mark(Value instruction, const char *name);
bool has_mark(Value instruction, const char *name);

#endif
