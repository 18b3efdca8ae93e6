#include "kernel/ir/build.h"

#include "kernel/host/machine.h"

#include <assert.h>
#include <llvm-c/DebugInfo.h>
#include <string.h>

enum { MAX_ARGUMENTS = 16 };

Ir ir_create(LLVMModuleRef module)
{
    LLVMContextRef context = LLVMGetModuleContext(module);
    LLVMTargetDataRef layout = LLVMGetModuleDataLayout(module);
    return (Ir){
        .context = context,
        .module = module,
        .builder = LLVMCreateBuilderInContext(context),
        .layout = layout,
        .none = LLVMVoidTypeInContext(context),
        .i1 = LLVMInt1TypeInContext(context),
        .i8 = LLVMInt8TypeInContext(context),
        .i32 = LLVMInt32TypeInContext(context),
        .i64 = LLVMInt64TypeInContext(context),
        .size = LLVMIntPtrTypeInContext(context, layout),
        .pointer = LLVMPointerTypeInContext(context, 0),
        .f32 = LLVMFloatTypeInContext(context),
        .f64 = LLVMDoubleTypeInContext(context),
    };
}

void ir_destroy(Ir *ir) { LLVMDisposeBuilder(ir->builder); }

void ir_locate(Ir *ir, Value like)
{
    LLVMSetCurrentDebugLocation2(ir->builder, like ? LLVMInstructionGetDebugLoc(like) : NULL);
}

void ir_before(Ir *ir, Value instruction)
{
    LLVMPositionBuilderBefore(ir->builder, instruction);
    ir_locate(ir, instruction);
}

void ir_after(Ir *ir, Value instruction)
{
    bool is_phi = opcode_of(instruction) == LLVMPHI;
    ir_before(ir,
              is_phi ? first_after_phis(LLVMGetInstructionParent(instruction)) : LLVMGetNextInstruction(instruction));
    ir_locate(ir, instruction);
}

void ir_at_start(Ir *ir, Value function)
{
    Value first = first_instruction(function);
    while (opcode_of(first) == LLVMAlloca)
        first = LLVMGetNextInstruction(first);
    ir_before(ir, first);
    ir_locate(ir, NULL);
}

void ir_at_end(Ir *ir, Block block) { LLVMPositionBuilderAtEnd(ir->builder, block); }

Block ir_open(Ir *ir, Value instruction)
{
    Block first = LLVMGetInstructionParent(instruction);
    Block rest = shim_split_before(instruction);
    LLVMInstructionEraseFromParent(LLVMGetBasicBlockTerminator(first));
    ir_at_end(ir, first);
    ir_locate(ir, instruction);
    return rest;
}

Value ir_phi(Ir *ir, Block block, Value *values, Block *sources, unsigned count)
{
    ir_before(ir, LLVMGetFirstInstruction(block));
    Value phi = LLVMBuildPhi(ir->builder, LLVMTypeOf(values[0]), "");
    LLVMAddIncoming(phi, values, sources, count);
    return phi;
}

void ir_close(Ir *ir, Block rest)
{
    ir_jump(ir, rest);
    ir_before(ir, LLVMGetFirstInstruction(rest));
}

void ir_new_entry(Ir *ir, Value function, const char *name)
{
    Block old = LLVMGetEntryBasicBlock(function);
    ir_at_end(ir, LLVMInsertBasicBlockInContext(ir->context, old, name));
    ir_locate(ir, NULL);
    FOR_INSTRUCTIONS (instruction, old) {
        if (opcode_of(instruction) == LLVMAlloca && LLVMIsConstant(operand(instruction, 0))) {
            LLVMInstructionRemoveFromParent(instruction);
            LLVMInsertIntoBuilderWithName(ir->builder, instruction, name_of(instruction));
        }
    }
}

Block ir_block(Ir *ir, const char *name)
{
    Block block = LLVMCreateBasicBlockInContext(ir->context, name);
    LLVMInsertExistingBasicBlockAfterInsertBlock(ir->builder, block);
    return block;
}

Value ir_function(Ir *ir, const char *name, Type result, Type *parameters, unsigned count)
{
    Value function = LLVMAddFunction(ir->module, name, LLVMFunctionType(result, parameters, count, false));
    add_attribute(function, "nounwind");
    ir_at_end(ir, LLVMAppendBasicBlockInContext(ir->context, function, "entry"));
    ir_locate(ir, NULL);
    return function;
}

void ir_move_subprogram(Value from, Value to)
{
    LLVMMetadataRef subprogram = LLVMGetSubprogram(from);
    LLVMGlobalClearMetadata(from);
    if (subprogram)
        LLVMSetSubprogram(to, subprogram);
}

Value ir_constant(Ir *ir, Value value)
{
    Value global = LLVMAddGlobal(ir->module, LLVMTypeOf(value), "");
    LLVMSetInitializer(global, value);
    LLVMSetGlobalConstant(global, true);
    LLVMSetLinkage(global, LLVMPrivateLinkage);
    return global;
}

Value ir_text(Ir *ir, const char *string)
{
    return ir_constant(ir, LLVMConstStringInContext2(ir->context, string, strlen(string), false));
}

Value ir_table(Ir *ir, const ValueList *rows)
{
    if (!rows->count)
        return LLVMConstNull(ir->pointer);
    return ir_constant(ir, LLVMConstArray2(LLVMTypeOf(rows->items[0]), rows->items, rows->count));
}

void ir_export_alias(LLVMModuleRef module, Value global, const char *name)
{
    /* For Mach-O, LLVM would write a weak alias as a local name. */
    LLVMLinkage linkage = machine_is_apple(LLVMGetTarget(module)) ? LLVMExternalLinkage : LLVMWeakAnyLinkage;
    LLVMSetLinkage(LLVMAddAlias2(module, LLVMGlobalGetValueType(global), 0, global, name), linkage);
}

void ir_exclude_from_program(Ir *ir, Value global)
{
    LLVMGlobalSetMetadata(global, metadata_kind(ir->context, "exclude"), LLVMMDNodeInContext2(ir->context, NULL, 0));
}

Type ir_integer_type(Ir *ir, unsigned bits) { return LLVMIntTypeInContext(ir->context, bits); }

Type ir_type_like(Type element, Type like)
{
    return is_vector(like) ? LLVMVectorType(element, LLVMGetVectorSize(like)) : element;
}

uint64_t ir_size_of(const Ir *ir, Type type) { return LLVMABISizeOfType(ir->layout, type); }

Value ir_int(Type type, int64_t value)
{
    if (is_vector(type)) {
        Value elements[IR_MAX_VECTOR_LENGTH];
        Value element = ir_int(LLVMGetElementType(type), value);
        for (unsigned i = 0; i < LLVMGetVectorSize(type); i++)
            elements[i] = element;
        return LLVMConstVector(elements, LLVMGetVectorSize(type));
    }
    unsigned bits = integer_bits(type);
    uint64_t kept = bits < 64 ? (UINT64_C(1) << bits) - 1 : UINT64_MAX;
    return LLVMConstInt(type, (uint64_t)value & kept, bits >= 64);
}

Value ir_int_like(Value like, int64_t value) { return ir_int(LLVMTypeOf(like), value); }

Value ir_i32(Ir *ir, int64_t value) { return ir_int(ir->i32, value); }

Value ir_int_vector(Type element, const int64_t *values, unsigned count)
{
    Value elements[IR_MAX_VECTOR_LENGTH];
    for (unsigned i = 0; i < count; i++)
        elements[i] = ir_int(element, values[i]);
    return LLVMConstVector(elements, count);
}

Value ir_binary(Ir *ir, LLVMOpcode opcode, Value a, Value b) { return LLVMBuildBinOp(ir->builder, opcode, a, b, ""); }

Value ir_binary_int(Ir *ir, LLVMOpcode opcode, Value a, int64_t b)
{
    return opcode == LLVMAdd && b == 0 ? a : ir_binary(ir, opcode, a, ir_int_like(a, b));
}

Value ir_not(Ir *ir, Value a) { return LLVMBuildNot(ir->builder, a, ""); }

Value ir_negate_float(Ir *ir, Value a) { return LLVMBuildFNeg(ir->builder, a, ""); }

Value ir_compare(Ir *ir, LLVMIntPredicate predicate, Value a, Value b)
{
    return LLVMBuildICmp(ir->builder, predicate, a, b, "");
}

Value ir_compare_int(Ir *ir, LLVMIntPredicate predicate, Value a, int64_t b)
{
    return ir_compare(ir, predicate, a, ir_int_like(a, b));
}

Value ir_compare_float(Ir *ir, LLVMRealPredicate predicate, Value a, Value b)
{
    return LLVMBuildFCmp(ir->builder, predicate, a, b, "");
}

Value ir_select(Ir *ir, Value condition, Value yes, Value no)
{
    return LLVMBuildSelect(ir->builder, condition, yes, no, "");
}

Value ir_freeze(Ir *ir, Value a) { return LLVMBuildFreeze(ir->builder, a, ""); }

Value ir_cast(Ir *ir, LLVMOpcode opcode, Value a, Type type) { return LLVMBuildCast(ir->builder, opcode, a, type, ""); }

Value ir_resize(Ir *ir, Value a, Type type, bool is_signed)
{
    return LLVMBuildIntCast2(ir->builder, a, type, is_signed, "");
}

Value ir_splat(Ir *ir, Value scalar, unsigned count)
{
    static const int64_t zeros[IR_MAX_VECTOR_LENGTH];
    Value first = ir_insert(ir, LLVMGetPoison(LLVMVectorType(LLVMTypeOf(scalar), count)), scalar, 0);
    return ir_shuffle(ir, first, NULL, zeros, count);
}

Value ir_extract(Ir *ir, Value vector, unsigned index)
{
    return LLVMBuildExtractElement(ir->builder, vector, ir_int(ir->i64, index), "");
}

Value ir_insert(Ir *ir, Value vector, Value element, unsigned index)
{
    return LLVMBuildInsertElement(ir->builder, vector, element, ir_int(ir->i64, index), "");
}

Value ir_shuffle(Ir *ir, Value a, Value b, const int64_t *indices, unsigned count)
{
    Value elements[IR_MAX_VECTOR_LENGTH];
    bool is_identity = count == LLVMGetVectorSize(LLVMTypeOf(a));
    for (unsigned i = 0; i < count; i++) {
        elements[i] = indices[i] < 0 ? LLVMGetPoison(ir->i32) : ir_i32(ir, indices[i]);
        is_identity &= indices[i] == i;
    }
    if (is_identity)
        return a;
    return LLVMBuildShuffleVector(ir->builder, a, b ? b : LLVMGetPoison(LLVMTypeOf(a)),
                                  LLVMConstVector(elements, count), "");
}

static Value take_run(Ir *ir, Value a, Value b, unsigned first, unsigned count)
{
    int64_t indices[IR_MAX_VECTOR_LENGTH];
    for (unsigned i = 0; i < count; i++)
        indices[i] = first + i;
    return ir_shuffle(ir, a, b, indices, count);
}

Value ir_concatenate(Ir *ir, const Value *vectors, unsigned count)
{
    if (count == 1)
        return vectors[0];
    Value low = ir_concatenate(ir, vectors, count / 2);
    Value high = ir_concatenate(ir, vectors + count / 2, count / 2);
    return take_run(ir, low, high, 0, 2 * LLVMGetVectorSize(LLVMTypeOf(low)));
}

Value ir_slice(Ir *ir, Value vector, unsigned first, unsigned count)
{
    return take_run(ir, vector, NULL, first, count);
}

Value ir_field(Ir *ir, Value aggregate, unsigned index)
{
    return LLVMBuildExtractValue(ir->builder, aggregate, index, "");
}

Value ir_variable(Ir *ir, Type type)
{
    Block entry = LLVMGetEntryBasicBlock(LLVMGetBasicBlockParent(LLVMGetInsertBlock(ir->builder)));
    LLVMBuilderRef builder = LLVMCreateBuilderInContext(ir->context);
    LLVMPositionBuilder(builder, entry, LLVMGetFirstInstruction(entry));
    Value variable = LLVMBuildAlloca(builder, type, "");
    LLVMDisposeBuilder(builder);
    return variable;
}

Value ir_get(Ir *ir, Value variable) { return ir_load(ir, LLVMGetAllocatedType(variable), variable); }

Value ir_load(Ir *ir, Type type, Value address) { return LLVMBuildLoad2(ir->builder, type, address, ""); }

void ir_store(Ir *ir, Value value, Value address) { LLVMBuildStore(ir->builder, value, address); }

Value ir_load_aligned(Ir *ir, Type type, Value address, unsigned alignment)
{
    Value load = ir_load(ir, type, address);
    LLVMSetAlignment(load, alignment);
    return load;
}

Value ir_store_aligned(Ir *ir, Value value, Value address, unsigned alignment)
{
    Value store = LLVMBuildStore(ir->builder, value, address);
    LLVMSetAlignment(store, alignment);
    return store;
}

static void set_metadata(Ir *ir, Value instruction, const char *kind, LLVMMetadataRef *operands, size_t count)
{
    LLVMMetadataRef node = LLVMMDNodeInContext2(ir->context, operands, count);
    LLVMSetMetadata(instruction, metadata_kind(ir->context, kind), LLVMMetadataAsValue(ir->context, node));
}

void ir_attach(Ir *ir, Value instruction, const char *name, Value constant)
{
    set_metadata(ir, instruction, name, (LLVMMetadataRef[]){LLVMValueAsMetadata(constant)}, 1);
}

Value ir_attached(Ir *ir, Value instruction, const char *name)
{
    Value node = LLVMGetMetadata(instruction, metadata_kind(ir->context, name));
    return node ? operand(node, 0) : NULL;
}

void ir_mark_invariant(Ir *ir, Value load) { set_metadata(ir, load, "invariant.load", NULL, 0); }

Value ir_load_invariant(Ir *ir, Type type, Value base, size_t offset)
{
    Value load = ir_load(ir, type, ir_offset(ir, base, (int64_t)offset));
    ir_mark_invariant(ir, load);
    return load;
}

bool ir_is_invariant_load(Ir *ir, Value value)
{
    return opcode_of(value) == LLVMLoad && LLVMGetMetadata(value, metadata_kind(ir->context, "invariant.load"));
}

Value ir_element(Ir *ir, Type type, Value base, Value index)
{
    return LLVMBuildGEP2(ir->builder, type, base, &index, 1, "");
}

Value ir_offset(Ir *ir, Value base, int64_t bytes)
{
    return bytes ? ir_element(ir, ir->i8, base, ir_int(ir->size, bytes)) : base;
}

Value ir_compare_and_swap(Ir *ir, Value address, Value expected, Value desired, LLVMAtomicOrdering ordering)
{
    LLVMAtomicOrdering relaxed = LLVMAtomicOrderingMonotonic;
    return ir_field(ir, LLVMBuildAtomicCmpXchg(ir->builder, address, expected, desired, ordering, relaxed, false), 0);
}

void ir_compiler_fence(Ir *ir) { LLVMBuildFence(ir->builder, LLVMAtomicOrderingSequentiallyConsistent, true, ""); }

Value ir_opaque(Ir *ir, Value value)
{
    const char *constraints = is_kind(LLVMTypeOf(value), LLVMVectorTypeKind) ? "=k,0" : "=r,0";
    Type signature = LLVMFunctionType(LLVMTypeOf(value), TYPES(LLVMTypeOf(value)), false);
    Value nothing = LLVMGetInlineAsm(signature, "", 0, constraints, strlen(constraints), false, false,
                                     LLVMInlineAsmDialectATT, false);
    Value call = LLVMBuildCall2(ir->builder, signature, nothing, VALUES(value), "");
    add_attribute_at(call, LLVMAttributeFunctionIndex, "memory", 0);
    add_attribute(call, "willreturn");
    add_attribute(call, "nounwind");
    return call;
}

Value ir_call(Ir *ir, Value function, Value *arguments, unsigned count)
{
    Value call = LLVMBuildCall2(ir->builder, LLVMGlobalGetValueType(function), function, arguments, count, "");
    LLVMSetInstructionCallConv(call, LLVMGetFunctionCallConv(function));
    return call;
}

Value ir_call_named(Ir *ir, const char *name, Type result, Value *arguments, unsigned count)
{
    Value function = LLVMGetNamedFunction(ir->module, name);
    if (!function) {
        Type parameters[MAX_ARGUMENTS];
        assert(count <= MAX_ARGUMENTS);
        for (unsigned i = 0; i < count; i++)
            parameters[i] = LLVMTypeOf(arguments[i]);
        function = LLVMAddFunction(ir->module, name, LLVMFunctionType(result, parameters, count, false));
        add_attribute(function, "nounwind");
    }
    return ir_call(ir, function, arguments, count);
}

Value ir_intrinsic(Ir *ir, const char *name, Type result, Value *arguments, unsigned count)
{
    return shim_build_intrinsic(ir->builder, LLVMLookupIntrinsicID(name, strlen(name)), result, arguments, count);
}

Value ir_copy(Ir *ir, Value instruction, const Value *operands, unsigned count)
{
    Value copy = LLVMInstructionClone(instruction);
    for (unsigned i = 0; i < count; i++)
        LLVMSetOperand(copy, i, operands[i]);
    shim_drop_metadata(copy);
    LLVMInsertIntoBuilder(ir->builder, copy);
    return copy;
}

void ir_hint_loop(Ir *ir, Value branch, const char *key, Value value)
{
    LLVMMetadataRef wish[] = {LLVMMDStringInContext2(ir->context, key, strlen(key)), LLVMValueAsMetadata(value)};
    /* A loop's node starts with itself. */
    LLVMMetadataRef self = LLVMTemporaryMDNode(ir->context, NULL, 0);
    LLVMMetadataRef loop = LLVMMDNodeInContext2(
        ir->context, (LLVMMetadataRef[]){self, LLVMMDNodeInContext2(ir->context, wish, COUNT_OF(wish))}, 2);
    LLVMMetadataReplaceAllUsesWith(self, loop);
    LLVMSetMetadata(branch, metadata_kind(ir->context, "llvm.loop"), LLVMMetadataAsValue(ir->context, loop));
}

void ir_ask_unrolling(Ir *ir, Value branch, unsigned count)
{
    ir_hint_loop(ir, branch, "llvm.loop.unroll.count", ir_i32(ir, count));
}

void ir_jump(Ir *ir, Block target) { LLVMBuildBr(ir->builder, target); }

void ir_branch(Ir *ir, Value condition, Block yes, Block no) { LLVMBuildCondBr(ir->builder, condition, yes, no); }

void ir_return(Ir *ir) { LLVMBuildRetVoid(ir->builder); }

IrIf ir_if(Ir *ir, Value condition)
{
    IrIf choice;
    choice.end = ir_block(ir, "end");
    choice.otherwise = ir_block(ir, "else");
    Block then = ir_block(ir, "then");
    ir_branch(ir, condition, then, choice.otherwise);
    ir_at_end(ir, then);
    return choice;
}

IrIf ir_if_likely(Ir *ir, Value condition)
{
    Block from = LLVMGetInsertBlock(ir->builder);
    IrIf choice = ir_if(ir, condition);
    LLVMMetadataRef weights[] = {LLVMMDStringInContext2(ir->context, "branch_weights", strlen("branch_weights")),
                                 LLVMValueAsMetadata(ir_i32(ir, 64)), LLVMValueAsMetadata(ir_i32(ir, 1))};
    set_metadata(ir, LLVMGetBasicBlockTerminator(from), "prof", weights, COUNT_OF(weights));
    return choice;
}

void ir_else(Ir *ir, IrIf *choice)
{
    ir_jump(ir, choice->end);
    ir_at_end(ir, choice->otherwise);
    choice->otherwise = NULL;
}

void ir_end_if(Ir *ir, IrIf *choice)
{
    if (choice->otherwise)
        ir_else(ir, choice);
    ir_jump(ir, choice->end);
    ir_at_end(ir, choice->end);
}

Block ir_loop(Ir *ir)
{
    Block loop = ir_block(ir, "loop");
    ir_jump(ir, loop);
    ir_at_end(ir, loop);
    return loop;
}

void ir_repeat_while(Ir *ir, Block loop, Value condition)
{
    Block done = ir_block(ir, "done");
    ir_branch(ir, condition, loop, done);
    ir_at_end(ir, done);
}

IrFor ir_for(Ir *ir, Value count)
{
    Block before = LLVMGetInsertBlock(ir->builder);
    Block loop = ir_loop(ir);
    Value index = LLVMBuildPhi(ir->builder, LLVMTypeOf(count), "index");
    LLVMAddIncoming(index, (Value[]){ir_int_like(count, 0)}, &before, 1);
    return (IrFor){loop, index, count};
}

void ir_end_for(Ir *ir, const IrFor *loop)
{
    Block latch = LLVMGetInsertBlock(ir->builder);
    Value next = LLVMBuildNUWAdd(ir->builder, loop->index, ir_int_like(loop->index, 1), "");
    LLVMAddIncoming(loop->index, &next, &latch, 1);
    ir_repeat_while(ir, loop->loop, ir_compare(ir, LLVMIntULT, next, loop->count));
}
