#include "kernel/ir/shim.h"

#include <llvm/Analysis/ValueTracking.h>
#include <llvm/Analysis/VectorUtils.h>
#include <llvm/Config/llvm-config.h>
#include <llvm/Demangle/Demangle.h>
#include <llvm/IR/DebugInfo.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/Module.h>
#include <llvm/IR/ReplaceConstant.h>
#include <llvm/Linker/Linker.h>
#include <llvm/Support/Compression.h>
#include <llvm/Support/Error.h>
#include <llvm/Target/TargetMachine.h>
#include <llvm/Transforms/Utils/Cloning.h>
#include <llvm/Transforms/Utils/Local.h>
#include <llvm/Transforms/Utils/LowerAtomic.h>
#if LLVM_VERSION_MAJOR < 20
#include <llvm/Passes/PassBuilder.h>
#include <llvm/Passes/StandardInstrumentations.h>
#endif

#include <cstring>

using namespace llvm;

bool shim_link_needed(LLVMModuleRef into, LLVMModuleRef library)
{
    return !Linker::linkModules(*unwrap(into), std::unique_ptr<Module>(unwrap(library)), Linker::LinkOnlyNeeded);
}

void shim_drop_module_flags(LLVMModuleRef module) { unwrap(module)->getOrInsertModuleFlagsMetadata()->clearOperands(); }

LLVMModuleRef shim_clone_module(LLVMModuleRef module, bool (*keep)(LLVMValueRef global, void *context), void *context)
{
    ValueToValueMapTy map;
    auto accepts = [=](const GlobalValue *global) { return keep(wrap(global), context); };
    return wrap(CloneModule(*unwrap(module), map, accepts).release());
}

LLVMValueRef shim_clone_function(LLVMValueRef function)
{
    ValueToValueMapTy map;
    return wrap(CloneFunction(unwrap<Function>(function), map));
}

void shim_move_body(LLVMValueRef from, LLVMValueRef to)
{
    unwrap<Function>(to)->splice(unwrap<Function>(to)->end(), unwrap<Function>(from));
}

bool shim_inline_call(LLVMValueRef call)
{
    InlineFunctionInfo info;
    return InlineFunction(*unwrap<CallBase>(call), info).isSuccess();
}

LLVMBasicBlockRef shim_split_before(LLVMValueRef instruction)
{
    auto *first = unwrap<Instruction>(instruction);
    return wrap(first->getParent()->splitBasicBlock(first));
}

void shim_remove_unreachable_blocks(LLVMValueRef function) { removeUnreachableBlocks(*unwrap<Function>(function)); }

void shim_expand_constant_users(LLVMValueRef constant)
{
    convertUsersOfConstantsToInstructions({unwrap<Constant>(constant)});
}

void shim_set_range(LLVMValueRef call, LLVMValueRef parameter, uint64_t low, uint64_t high)
{
    const unsigned bits = unwrap(parameter ? parameter : call)->getType()->getIntegerBitWidth();
    const ConstantRange range(APInt(bits, low), APInt(bits, high));
    if (parameter)
        unwrap<Argument>(parameter)->addAttr(Attribute::get(unwrap(parameter)->getContext(), Attribute::Range, range));
    else
        unwrap<CallBase>(call)->addRangeRetAttr(range);
}

void shim_drop_poison_flags(LLVMValueRef instruction)
{
    unwrap<Instruction>(instruction)->dropPoisonGeneratingAnnotations();
}

void shim_bind_locally(LLVMValueRef global) { unwrap<GlobalValue>(global)->setDSOLocal(true); }

void shim_drop_metadata(LLVMValueRef instruction)
{
    unwrap<Instruction>(instruction)->dropUBImplyingAttrsAndUnknownMetadata();
}

bool shim_may_contract(LLVMValueRef instruction) { return unwrap<Instruction>(instruction)->hasAllowContract(); }

void shim_clear_fast_math(LLVMValueRef instruction)
{
    unwrap<Instruction>(instruction)->copyFastMathFlags(FastMathFlags());
}

bool shim_is_same_operation(LLVMValueRef a, LLVMValueRef b)
{
    const auto *first = unwrap<Instruction>(a), *second = unwrap<Instruction>(b);
    return first->isSameOperationAs(second) && first->hasSameSubclassOptionalData(second);
}

void shim_hoist(LLVMValueRef instruction, LLVMValueRef before)
{
    auto *moved = unwrap<Instruction>(instruction), *place = unwrap<Instruction>(before);
    moved->dropUBImplyingAttrsAndMetadata();
    moved->moveBefore(*place->getParent(), place->getIterator());
}

LLVMIntPredicate shim_predicate(LLVMValueRef comparison, bool negated, bool swapped)
{
    auto *compare = unwrap<ICmpInst>(comparison);
    CmpInst::Predicate predicate = negated ? compare->getInversePredicate() : compare->getPredicate();
    return static_cast<LLVMIntPredicate>(swapped ? CmpInst::getSwappedPredicate(predicate) : predicate);
}

bool shim_is_speculatable(LLVMValueRef instruction)
{
    return isSafeToSpeculativelyExecute(unwrap<Instruction>(instruction));
}

bool shim_may_read(LLVMValueRef instruction) { return unwrap<Instruction>(instruction)->mayReadFromMemory(); }

bool shim_may_write(LLVMValueRef instruction) { return unwrap<Instruction>(instruction)->mayWriteToMemory(); }

bool shim_is_address_taken(LLVMValueRef function) { return unwrap<Function>(function)->hasAddressTaken(); }

size_t shim_underlying_objects(LLVMValueRef pointer, LLVMValueRef *objects, size_t capacity)
{
    SmallVector<const Value *> found;
    getUnderlyingObjects(unwrap(pointer), found, nullptr, 0);
    for (size_t i = 0; i < found.size() && i < capacity; i++)
        objects[i] = wrap(found[i]);
    return found.size();
}

LLVMValueRef shim_strip_offsets(LLVMModuleRef module, LLVMValueRef pointer, int64_t *offset)
{
    return wrap(GetPointerBaseWithConstantOffset(unwrap(pointer), *offset, unwrap(module)->getDataLayout()));
}

bool shim_intrinsic_widens(unsigned id) { return isTriviallyVectorizable(id); }

bool shim_intrinsic_keeps_scalar(unsigned id, unsigned argument)
{
#if LLVM_VERSION_MAJOR >= 20
    return isVectorIntrinsicWithScalarOpAtArg(id, argument, nullptr);
#else
    return isVectorIntrinsicWithScalarOpAtArg(id, argument);
#endif
}

LLVMValueRef shim_build_intrinsic(LLVMBuilderRef builder, unsigned id, LLVMTypeRef result, LLVMValueRef *arguments,
                                  unsigned count)
{
    return wrap(unwrap(builder)->CreateIntrinsic(unwrap(result), id, ArrayRef(unwrap(arguments), count)));
}

LLVMValueRef shim_build_atomic_value(LLVMBuilderRef builder, LLVMValueRef atomic, LLVMValueRef old,
                                     LLVMValueRef operand)
{
    const AtomicRMWInst::BinOp operation = unwrap<AtomicRMWInst>(atomic)->getOperation();
    return wrap(buildAtomicRMWValue(operation, *unwrap(builder), unwrap(old), unwrap(operand)));
}

LLVMValueRef shim_build_masked_load(LLVMBuilderRef builder, LLVMTypeRef type, LLVMValueRef address, unsigned alignment,
                                    LLVMValueRef mask)
{
    Value *zero = Constant::getNullValue(unwrap(type));
    if (unwrap(address)->getType()->isVectorTy())
        return wrap(
            unwrap(builder)->CreateMaskedGather(unwrap(type), unwrap(address), Align(alignment), unwrap(mask), zero));
    return wrap(unwrap(builder)->CreateMaskedLoad(unwrap(type), unwrap(address), Align(alignment), unwrap(mask), zero));
}

LLVMValueRef shim_build_masked_store(LLVMBuilderRef builder, LLVMValueRef value, LLVMValueRef address,
                                     unsigned alignment, LLVMValueRef mask)
{
    if (unwrap(address)->getType()->isVectorTy())
        return wrap(
            unwrap(builder)->CreateMaskedScatter(unwrap(value), unwrap(address), Align(alignment), unwrap(mask)));
    return wrap(unwrap(builder)->CreateMaskedStore(unwrap(value), unwrap(address), Align(alignment), unwrap(mask)));
}

LLVMMetadataRef shim_take_debug_variable(LLVMValueRef global)
{
    SmallVector<DIGlobalVariableExpression *> found;
    unwrap<GlobalVariable>(global)->getDebugInfo(found);
    unwrap<GlobalVariable>(global)->eraseMetadata(LLVMContext::MD_dbg);
    return found.empty() ? nullptr : wrap(found[0]->getVariable());
}

void shim_add_debug_variable(LLVMValueRef global, LLVMMetadataRef variable, LLVMMetadataRef expression)
{
    unwrap<GlobalVariable>(global)->addDebugInfo(
        DIGlobalVariableExpression::get(unwrap(global)->getContext(), unwrap(variable), unwrap(expression)));
}

void shim_add_to_debug_unit(LLVMMetadataRef unit, LLVMMetadataRef variable_expression)
{
    // NOLINTNEXTLINE(clang-analyzer-security.ArrayBound): LLVM keeps a node's header before the node
    const auto old = unwrap<DICompileUnit>(unit)->getGlobalVariables();
    SmallVector<Metadata *> all(old.begin(), old.end());
    all.push_back(unwrap(variable_expression));
    unwrap<DICompileUnit>(unit)->replaceGlobalVariables(MDTuple::get(unwrap<MDNode>(unit)->getContext(), all));
}

void shim_visit_debug_types(LLVMModuleRef module, void (*visit)(LLVMMetadataRef type, void *context), void *context)
{
    DebugInfoFinder finder;
    finder.processModule(*unwrap(module));
    for (const DIType *type : finder.types())
        visit(wrap(type), context);
}

void shim_strip_debug_info(LLVMValueRef function) { stripDebugInfo(*unwrap<Function>(function)); }

void shim_set_dwarf_version(LLVMModuleRef module, unsigned version)
{
    unwrap(module)->setModuleFlag(Module::Max, "Dwarf Version", version);
}

void shim_replace_initializer(LLVMValueRef variable, LLVMValueRef value)
{
    auto *old = unwrap<GlobalVariable>(variable);
#if LLVM_VERSION_MAJOR >= 20
    old->replaceInitializer(unwrap<Constant>(value));
#else
    auto *twin =
        new GlobalVariable(*old->getParent(), unwrap(value)->getType(), old->isConstant(), old->getLinkage(),
                           unwrap<Constant>(value), "", old, old->getThreadLocalMode(), old->getAddressSpace());
    twin->copyAttributesFrom(old);
    twin->copyMetadata(old, 0);
    twin->takeName(old);
    old->replaceAllUsesWith(twin);
    old->eraseFromParent();
#endif
}

// A release build of LLVM's own cantFail ignores the error.
void shim_cannot_fail(LLVMErrorRef error)
{
    if (error)
        report_fatal_error(unwrap(error));
}

LLVMErrorRef shim_run_function_passes(LLVMValueRef function, const char *passes, LLVMTargetMachineRef machine,
                                      [[maybe_unused]] LLVMPassBuilderOptionsRef options)
{
#if LLVM_VERSION_MAJOR >= 20
    return LLVMRunPassesOnFunction(function, passes, machine, options);
#else
    PassInstrumentationCallbacks callbacks;
    OptNoneInstrumentation optnone(false);
    optnone.registerCallbacks(callbacks);
    PassBuilder builder(reinterpret_cast<TargetMachine *>(machine), {}, std::nullopt, &callbacks);
    LoopAnalysisManager loops;
    FunctionAnalysisManager functions;
    CGSCCAnalysisManager components;
    ModuleAnalysisManager modules;
    builder.registerLoopAnalyses(loops);
    builder.registerFunctionAnalyses(functions);
    builder.registerCGSCCAnalyses(components);
    builder.registerModuleAnalyses(modules);
    builder.crossRegisterProxies(loops, functions, components, modules);
    FunctionPassManager manager;
    if (Error error = builder.parsePassPipeline(manager, passes))
        return wrap(std::move(error));
    manager.run(*unwrap<Function>(function), functions);
    return LLVMErrorSuccess;
#endif
}

void shim_use_init_array(LLVMTargetMachineRef machine)
{
    reinterpret_cast<TargetMachine *>(machine)->Options.UseInitArray = true;
}

void shim_write_whole_paths(LLVMTargetMachineRef machine)
{
    reinterpret_cast<TargetMachine *>(machine)->Options.MCOptions.MCUseDwarfDirectory =
        MCTargetOptions::DisableDwarfDirectory;
}

bool shim_unpack_zstd(const char *packed, size_t size, char *unpacked, size_t room)
{
    return !errorToBool(compression::zstd::decompress({(const uint8_t *)packed, size}, (uint8_t *)unpacked, room));
}

char *shim_demangle(const char *name) { return strdup(demangle(name).c_str()); }
