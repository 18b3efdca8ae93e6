/* Finds the block sizes that the host code launches each kernel with. They are hints: a launch picks the variant that
 * fits it, so a wrong or missing one costs only speed. Unoptimised host code shows its constants only after inlining,
 * which is done on a copy of the functions around the launches. */
#include "kernel/ir/optimize.h"
#include "kernel/passes.h"

#include <llvm-c/Comdat.h>
#include <llvm-c/DebugInfo.h>
#include <string.h>

enum { MAX_HELPER_INSTRUCTIONS = 80, MAX_LAUNCH_SIZES = 3, MAX_BLOCKS_BACK = 64 };

#define PUSH_CONFIGURATION "__cudaPushCallConfiguration"

typedef struct {
    Compilation *c;
    Map kept;  /* the host functions worth copying */
    Map stubs; /* the function that clang writes to launch each kernel */
} Search;

static void keep_with_helpers(Search *search, Value function)
{
    if (map_get(&search->stubs, function) || !map_add(&search->kept, function))
        return;
    FOR_ALL_INSTRUCTIONS (instruction, function) {
        Value callee = LLVMIsACallInst(instruction) || LLVMIsAInvokeInst(instruction)
                           ? LLVMIsAFunction(LLVMGetCalledValue(instruction))
                           : NULL;
        /* dim3's constructor, and small functions that compute sizes. */
        bool may_give_size = callee && (strstr(name_of(callee), "4dim3") ||
                                        integer_bits(LLVMGetReturnType(LLVMGlobalGetValueType(callee))));
        if (may_give_size && !LLVMIsDeclaration(callee) && instruction_count(callee) <= MAX_HELPER_INSTRUCTIONS)
            keep_with_helpers(search, callee);
    }
}

static void keep_callers(Search *search, Value function, unsigned levels)
{
    for (LLVMUseRef use = LLVMGetFirstUse(function); use; use = LLVMGetNextUse(use)) {
        if (!LLVMIsAInstruction(LLVMGetUser(use)))
            continue;
        Value caller = function_of(LLVMGetUser(use));
        bool is_new = !map_get(&search->kept, caller);
        keep_with_helpers(search, caller);
        if (is_new && levels > 1)
            keep_callers(search, caller, levels - 1);
    }
}

static bool is_kept(Value global, void *search)
{
    return LLVMIsAFunction(global) ? map_get(&((Search *)search)->kept, global) != NULL
                                   : LLVMIsAGlobalVariable(global) && LLVMIsGlobalConstant(global);
}

static bool is_call_of(Value instruction, const char *name)
{
    return (LLVMIsACallInst(instruction) || LLVMIsAInvokeInst(instruction)) &&
           strcmp(name_of(LLVMGetCalledValue(instruction)), name) == 0;
}

static Value previous_instruction(Value instruction)
{
    Value previous = LLVMGetPreviousInstruction(instruction);
    LLVMUseRef edge = LLVMGetFirstUse(LLVMBasicBlockAsValue(LLVMGetInstructionParent(instruction)));
    if (previous || !edge)
        return previous;
    return LLVMIsAInstruction(LLVMGetUser(edge));
}

static Value configuration_of(Value launch)
{
    unsigned blocks = 0;
    for (Value at = launch; at && blocks < MAX_BLOCKS_BACK; at = previous_instruction(at)) {
        if (is_call_of(at, PUSH_CONFIGURATION))
            return at;
        blocks += LLVMIsATerminatorInst(at) != NULL;
    }
    return NULL;
}

/* System V passes a dim3 as x and y in one 64-bit integer, then z. */
static bool constant_block_size(Value configuration, WarpccDim *size)
{
    enum { BLOCK_XY = 2, BLOCK_Z = 3, ARGUMENT_COUNT = 6 };
    int64_t xy;
    int64_t z;
    if (!configuration || LLVMGetNumArgOperands(configuration) != ARGUMENT_COUNT ||
        !constant_of(operand(configuration, BLOCK_XY), &xy) || !constant_of(operand(configuration, BLOCK_Z), &z))
        return false;
    *size = (WarpccDim){(uint32_t)xy, (uint32_t)((uint64_t)xy >> 32), (uint32_t)z};
    return true;
}

static void note_launch(Compilation *c, Kernel *kernel, Value launch)
{
    WarpccDim size;
    if (!constant_block_size(configuration_of(launch), &size)) {
        kernel->has_unknown_launch = true;
        return;
    }
    double threads = (double)size.x * size.y * size.z;
    if (threads < 1 || threads > kernel->facts.max_threads)
        return;
    FOR_EACH (known, kernel->launch_sizes)
        if (memcmp(&known, &size, sizeof size) == 0)
            return;
    if (kernel->launch_sizes.count < MAX_LAUNCH_SIZES)
        LIST_PUSH(c->arena, &kernel->launch_sizes, size);
    else
        kernel->has_unknown_launch = true;
}

/* Optimised host code has the stub inlined. */
static bool is_launch(Value user, Value stub)
{
    return is_call_of(user, name_of(stub)) || (is_call_of(user, "cudaLaunchKernel") && operand(user, 0) == stub);
}

static void note_launches(Search *search, Kernel *kernel, Value stub, LLVMModuleRef copy)
{
    Compilation *c = search->c;
    ValueList users = users_of(c->arena, stub);
    FOR_EACH (user, users) {
        bool is_seen =
            LLVMIsAInstruction(user) && (function_of(user) == stub || calls(user, "__cudaRegisterFunction") ||
                                         (is_launch(user, stub) && map_get(&search->kept, function_of(user))));
        kernel->has_unknown_launch |= !is_seen;
    }
    Value copied = copy ? LLVMGetNamedFunction(copy, name_of(stub)) : NULL;
    users = copied ? users_of(c->arena, copied) : (ValueList){0};
    FOR_EACH (user, users)
        if (is_launch(user, copied))
            note_launch(c, kernel, user);
}

static LLVMModuleRef simplified_copy(Search *search)
{
    Compilation *c = search->c;
    Value push = LLVMGetNamedFunction(c->host, PUSH_CONFIGURATION);
    if (!push)
        return NULL;
    keep_callers(search, push, 2);
    LLVMModuleRef copy = shim_clone_module(c->host, is_kept, search);
    LLVMStripModuleDebugInfo(copy);
    FOR_FUNCTIONS (function, copy) {
        remove_attribute(function, "optnone");
        remove_attribute(function, "noinline");
        /* A function that this file calls is taken to be called from nowhere else. */
        if (!LLVMIsDeclaration(function)) {
            LLVMSetComdat(function, NULL);
            LLVMSetLinkage(function, LLVMGetFirstUse(function) ? LLVMInternalLinkage : LLVMExternalLinkage);
        }
    }
    optimize_module(c, copy, "cgscc(inline,function(sroa,early-cse,instsimplify,simplifycfg)),globaldce");
    return copy;
}

static Kernel *registered_kernel(Compilation *c, Value registration)
{
    size_t length;
    Value text = LLVMGetInitializer(operand(registration, 2));
    if (is_kind(LLVMTypeOf(text), LLVMStructTypeKind)) /* AddressSanitizer has put padding after it. */
        text = LLVMGetAggregateElement(text, 0);
    const char *name = LLVMGetAsString(text, &length);
    FOR_EACH (kernel, c->kernels)
        if (strncmp(kernel->facts.name, name, length) == 0)
            return kernel;
    return NULL;
}

void pass_launches(Compilation *c)
{
    Value registrar = LLVMGetNamedFunction(c->host, "__cudaRegisterFunction");
    if (registrar && !c->options.debug && !c->options.thread_engine_only) {
        Search search = {c, {.arena = c->arena}, {.arena = c->arena}};
        ValueList registrations = users_of(c->arena, registrar);
        FOR_EACH (registration, registrations)
            map_add(&search.stubs, operand(registration, 1));
        LLVMModuleRef copy = simplified_copy(&search);
        FOR_EACH (registration, registrations) {
            Kernel *kernel = registered_kernel(c, registration);
            if (kernel)
                note_launches(&search, kernel, operand(registration, 1), copy);
        }
        if (copy)
            LLVMDisposeModule(copy);
    }
    FOR_EACH (kernel, c->kernels)
        kernel->has_unknown_launch |= !kernel->launch_sizes.count;
}
