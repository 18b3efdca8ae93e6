/* build.h: writing IR. Operations on constants fold, and integer constants follow the type of their neighbour, scalar
 * or vector. State that crosses an ir_if or an ir_loop lives in an ir_variable until LLVM promotes it. */
#ifndef WARPCC_BUILD_H
#define WARPCC_BUILD_H

#include "kernel/ir/inspect.h"

#include <llvm-c/Target.h>

enum { IR_MAX_VECTOR_LENGTH = 256 };

typedef struct {
    LLVMContextRef context;
    LLVMModuleRef module;
    LLVMBuilderRef builder;
    LLVMTargetDataRef layout;
    Type none, i1, i8, i32, i64, size, pointer, f32, f64;
} Ir;

/* Expands to an array and its length, for the functions that take both. */
#define VALUES(...) (Value[]){__VA_ARGS__}, (unsigned)(sizeof((Value[]){__VA_ARGS__}) / sizeof(Value))
#define TYPES(...) (Type[]){__VA_ARGS__}, (unsigned)(sizeof((Type[]){__VA_ARGS__}) / sizeof(Type))

static inline uint64_t align_up(uint64_t offset, uint64_t alignment)
{
    return (offset + alignment - 1) / alignment * alignment;
}

static inline unsigned next_power_of_two(unsigned n) { return n <= 1 ? 1 : 1U << (32 - __builtin_clz(n - 1)); }

Ir ir_create(LLVMModuleRef module);
void ir_destroy(Ir *ir);

/* Where instructions go. New ones take the source location of the one they precede. */
void ir_before(Ir *ir, Value instruction);
void ir_after(Ir *ir, Value instruction);
void ir_at_start(Ir *ir, Value function);
void ir_at_end(Ir *ir, Block block);
void ir_locate(Ir *ir, Value like);
/* Makes room for control flow before `instruction`; ir_close leads it to the block that ir_open returned. */
Block ir_open(Ir *ir, Value instruction);
void ir_close(Ir *ir, Block rest);
/* A phi at the start of `block`, which is where instructions then go. */
Value ir_phi(Ir *ir, Block block, Value *values, Block *sources, unsigned count);
/* Starts a block before the function's first, and moves the fixed-size allocas there. */
void ir_new_entry(Ir *ir, Value function, const char *name);
/* An empty block after the current one. */
Block ir_block(Ir *ir, const char *name);

Value ir_function(Ir *ir, const char *name, Type result, Type *parameters, unsigned count);
/* Gives `to` the debug identity of `from`, whose code it now holds. */
void ir_move_subprogram(Value from, Value to);
/* Private globals. */
Value ir_constant(Ir *ir, Value value);
Value ir_text(Ir *ir, const char *string);
/* An array of constants of one type; a null pointer if there are none. */
Value ir_table(Ir *ir, const ValueList *rows);
/* Gives `global` a name that other objects can use, and may define too. */
void ir_export_alias(LLVMModuleRef module, Value global, const char *name);
/* Keeps `global`, which has a section of its own, in the object but out of the linked program. */
void ir_exclude_from_program(Ir *ir, Value global);

Type ir_integer_type(Ir *ir, unsigned bits);
/* `element` in the shape of `like`: a vector of the same length if that is one. */
Type ir_type_like(Type element, Type like);
uint64_t ir_size_of(const Ir *ir, Type type);

Value ir_int(Type type, int64_t value);
Value ir_int_like(Value like, int64_t value);
Value ir_i32(Ir *ir, int64_t value);
Value ir_int_vector(Type element, const int64_t *values, unsigned count);

Value ir_binary(Ir *ir, LLVMOpcode opcode, Value a, Value b);
Value ir_binary_int(Ir *ir, LLVMOpcode opcode, Value a, int64_t b);
Value ir_not(Ir *ir, Value a);
Value ir_negate_float(Ir *ir, Value a);
Value ir_compare(Ir *ir, LLVMIntPredicate predicate, Value a, Value b);
Value ir_compare_int(Ir *ir, LLVMIntPredicate predicate, Value a, int64_t b);
Value ir_compare_float(Ir *ir, LLVMRealPredicate predicate, Value a, Value b);
Value ir_select(Ir *ir, Value condition, Value yes, Value no);
Value ir_freeze(Ir *ir, Value a);
Value ir_cast(Ir *ir, LLVMOpcode opcode, Value a, Type type);
/* Truncates or extends an integer. */
Value ir_resize(Ir *ir, Value a, Type type, bool is_signed);

Value ir_splat(Ir *ir, Value scalar, unsigned count);
Value ir_extract(Ir *ir, Value vector, unsigned index);
Value ir_insert(Ir *ir, Value vector, Value element, unsigned index);
/* A negative index leaves its element undefined; `b` may be NULL. */
Value ir_shuffle(Ir *ir, Value a, Value b, const int64_t *indices, unsigned count);
/* Joins a power-of-two number of vectors of one type. */
Value ir_concatenate(Ir *ir, const Value *vectors, unsigned count);
Value ir_slice(Ir *ir, Value vector, unsigned first, unsigned count);
Value ir_field(Ir *ir, Value aggregate, unsigned index);

Value ir_variable(Ir *ir, Type type);
Value ir_get(Ir *ir, Value variable);
Value ir_load(Ir *ir, Type type, Value address);
void ir_store(Ir *ir, Value value, Value address);
Value ir_load_aligned(Ir *ir, Type type, Value address, unsigned alignment);
Value ir_store_aligned(Ir *ir, Value value, Value address, unsigned alignment);
/* A load of something that does not change while the function runs. */
Value ir_load_invariant(Ir *ir, Type type, Value base, size_t offset);
void ir_mark_invariant(Ir *ir, Value load);
bool ir_is_invariant_load(Ir *ir, Value value);
/* A constant that goes with an instruction, until LLVM merges or replaces that. NULL if there is none. */
void ir_attach(Ir *ir, Value instruction, const char *name, Value constant);
Value ir_attached(Ir *ir, Value instruction, const char *name);
Value ir_element(Ir *ir, Type type, Value base, Value index);
Value ir_offset(Ir *ir, Value base, int64_t bytes);
/* A compare-and-swap of integers or pointers, which is relaxed if it fails. Returns the old value. */
Value ir_compare_and_swap(Ir *ir, Value address, Value expected, Value desired, LLVMAtomicOrdering ordering);
/* Keeps LLVM from moving or merging accesses across this point. It costs no instruction. */
void ir_compiler_fence(Ir *ir);
/* The same integer or AVX-512 mask, of which LLVM then knows nothing. It costs no instruction either. */
Value ir_opaque(Ir *ir, Value value);

Value ir_call(Ir *ir, Value function, Value *arguments, unsigned count);
/* Declares the function if need be. */
Value ir_call_named(Ir *ir, const char *name, Type result, Value *arguments, unsigned count);
Value ir_intrinsic(Ir *ir, const char *name, Type result, Value *arguments, unsigned count);
/* Inserts a copy of `instruction` that has other first operands and no metadata. */
Value ir_copy(Ir *ir, Value instruction, const Value *operands, unsigned count);

/* `branch` ends a loop. LLVM's pass takes this in place of any #pragma unroll. */
void ir_hint_loop(Ir *ir, Value branch, const char *key, Value value);
void ir_ask_unrolling(Ir *ir, Value branch, unsigned count);
void ir_jump(Ir *ir, Block target);
void ir_branch(Ir *ir, Value condition, Block yes, Block no);
void ir_return(Ir *ir);

typedef struct {
    Block otherwise, end;
} IrIf;

IrIf ir_if(Ir *ir, Value condition);
IrIf ir_if_likely(Ir *ir, Value condition);
void ir_else(Ir *ir, IrIf *choice);
void ir_end_if(Ir *ir, IrIf *choice);

/* do { ... } while (condition) */
Block ir_loop(Ir *ir);
void ir_repeat_while(Ir *ir, Block loop, Value condition);

/* for (index = 0; index < count; index++), where count is at least 1 */
typedef struct {
    Block loop;
    Value index, count;
} IrFor;

IrFor ir_for(Ir *ir, Value count);
void ir_end_for(Ir *ir, const IrFor *loop);

#endif
