/* shim.h: the LLVM utilities that its C API leaves out. Each function is a call or two, and decides nothing. */
#ifndef WARPCC_SHIM_H
#define WARPCC_SHIM_H

#include <llvm-c/Core.h>
#include <llvm-c/TargetMachine.h>
#include <llvm-c/Transforms/PassBuilder.h>
#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Links the definitions that `into` refers to, and consumes `library`. */
bool shim_link_needed(LLVMModuleRef into, LLVMModuleRef library);
void shim_drop_module_flags(LLVMModuleRef module);
/* A copy in which only the functions and variables that `keep` accepts are defined. */
LLVMModuleRef shim_clone_module(LLVMModuleRef module, bool (*keep)(LLVMValueRef global, void *context), void *context);
LLVMValueRef shim_clone_function(LLVMValueRef function);
void shim_move_body(LLVMValueRef from, LLVMValueRef to);
bool shim_inline_call(LLVMValueRef call);
/* Moves `instruction` and what follows to a new block, which the old one then branches to. */
LLVMBasicBlockRef shim_split_before(LLVMValueRef instruction);
void shim_remove_unreachable_blocks(LLVMValueRef function);
/* Turns the constant expressions that functions build on `constant` into instructions. */
void shim_expand_constant_users(LLVMValueRef constant);

/* Sets the bounds [low, high) of an integer parameter, or of a call's result if `parameter` is NULL. */
void shim_set_range(LLVMValueRef call, LLVMValueRef parameter, uint64_t low, uint64_t high);
void shim_drop_poison_flags(LLVMValueRef instruction);
void shim_drop_metadata(LLVMValueRef instruction);
/* Makes this module use its own definition, even if a program that loads it has one of the same name. */
void shim_bind_locally(LLVMValueRef global);
bool shim_may_contract(LLVMValueRef instruction);
void shim_clear_fast_math(LLVMValueRef instruction);
/* Whether two instructions differ in nothing but their operands' values, not even in their promises. */
bool shim_is_same_operation(LLVMValueRef a, LLVMValueRef b);
/* The predicate of a comparison of integers, as it would be if negated, or with its operands swapped. */
LLVMIntPredicate shim_predicate(LLVMValueRef comparison, bool negated, bool swapped);
bool shim_is_speculatable(LLVMValueRef instruction);
/* Moves such an instruction to where it also runs for operands that it never had. */
void shim_hoist(LLVMValueRef instruction, LLVMValueRef before);
bool shim_may_read(LLVMValueRef instruction);
bool shim_may_write(LLVMValueRef instruction);
bool shim_is_address_taken(LLVMValueRef function);
/* Returns how many objects `pointer` may point into, and stores the first `capacity`. */
size_t shim_underlying_objects(LLVMValueRef pointer, LLVMValueRef *objects, size_t capacity);
/* Strips constant offsets from `pointer` and adds them to `offset`. */
LLVMValueRef shim_strip_offsets(LLVMModuleRef module, LLVMValueRef pointer, int64_t *offset);

/* Whether an intrinsic works on vectors element by element, and which of its arguments then stay scalar. */
bool shim_intrinsic_widens(unsigned id);
bool shim_intrinsic_keeps_scalar(unsigned id, unsigned argument);
LLVMValueRef shim_build_intrinsic(LLVMBuilderRef builder, unsigned id, LLVMTypeRef result, LLVMValueRef *arguments,
                                  unsigned count);
/* What an atomicrmw stores. */
LLVMValueRef shim_build_atomic_value(LLVMBuilderRef builder, LLVMValueRef atomic, LLVMValueRef old,
                                     LLVMValueRef operand);
/* These gather and scatter if `address` is a vector. Lanes that are off load zero. */
LLVMValueRef shim_build_masked_load(LLVMBuilderRef builder, LLVMTypeRef type, LLVMValueRef address, unsigned alignment,
                                    LLVMValueRef mask);
LLVMValueRef shim_build_masked_store(LLVMBuilderRef builder, LLVMValueRef value, LLVMValueRef address,
                                     unsigned alignment, LLVMValueRef mask);

/* Takes the debug information off a global variable, and returns the DIGlobalVariable that it named, or NULL. */
LLVMMetadataRef shim_take_debug_variable(LLVMValueRef global);
/* Says that `expression`, applied to the address of `global`, finds `variable`. */
void shim_add_debug_variable(LLVMValueRef global, LLVMMetadataRef variable, LLVMMetadataRef expression);
void shim_add_to_debug_unit(LLVMMetadataRef unit, LLVMMetadataRef variable_expression);
void shim_visit_debug_types(LLVMModuleRef module, void (*visit)(LLVMMetadataRef type, void *context), void *context);
void shim_strip_debug_info(LLVMValueRef function);
void shim_set_dwarf_version(LLVMModuleRef module, unsigned version);

/* The variable takes the type of `value`. To that end it may be replaced. */
void shim_replace_initializer(LLVMValueRef variable, LLVMValueRef value);

/* The C API has these two from LLVM 20 on. */
void shim_cannot_fail(LLVMErrorRef error);
LLVMErrorRef shim_run_function_passes(LLVMValueRef function, const char *passes, LLVMTargetMachineRef machine,
                                      LLVMPassBuilderOptionsRef options);

/* Otherwise constructors go to .ctors, which lld links but nothing runs. */
void shim_use_init_array(LLVMTargetMachineRef machine);
/* In assembly. GNU as takes a source's folder apart from its name only when it is asked for DWARF 5. */
void shim_write_whole_paths(LLVMTargetMachineRef machine);

/* Fails unless the data unpacks to at most `room` bytes. */
bool shim_unpack_zstd(const char *packed, size_t size, char *unpacked, size_t room);

/* The caller frees the result. */
char *shim_demangle(const char *name);

#ifdef __cplusplus
}
#endif

#endif
