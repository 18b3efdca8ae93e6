/* Finds the block sizes and the arguments that the host code launches each kernel with. They are hints: a launch picks
 * the variant that fits it, so a wrong or missing one costs only speed. Unoptimised host code shows its constants only
 * after inlining, which is done on a copy of the functions around the launches. */
#include "kernel/host/launches.h"

#include "kernel/host/arguments.h"
#include "kernel/host/machine.h"
#include "kernel/host/registration.h"
#include "kernel/ir/notes.h"
#include "kernel/ir/optimize.h"
#include "kernel/passes.h"

#include <llvm-c/Comdat.h>
#include <llvm-c/DebugInfo.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_HELPER_INSTRUCTIONS = 80, MAX_LAUNCH_SIZES = 3, MAX_BLOCKS_BACK = 64 };

#define LAUNCH_NOTES "warpcc.launches"
#define DOUBT_NOTES "warpcc.doubted_launches"
#define BLOCK_SIZE_MARK "warpcc.block_size"

typedef struct {
    Compilation *c;
    Map kept; /* the host functions worth copying */
    bool has_main;
} Search;

static bool is_shared_definition(Value function)
{
    return LLVMGetLinkage(function) == LLVMLinkOnceODRLinkage || LLVMGetLinkage(function) == LLVMWeakODRLinkage;
}

/* What a program's main file defines is taken to be used nowhere else. */
static bool is_own(const Search *search, Value symbol)
{
    return search->has_main || LLVMGetLinkage(symbol) == LLVMInternalLinkage;
}

static void keep_with_helpers(Search *search, Value function)
{
    if (!map_add(&search->kept, function))
        return;
    FOR_ALL_INSTRUCTIONS (instruction, function) {
        Value callee = host_callee_of(instruction);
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

/* Old programs keep their sizes in variables that they never change. */
static bool is_fixed_variable(const Search *search, Value global)
{
    if (!LLVMIsAGlobalVariable(global) || LLVMIsDeclaration(global) || LLVMIsGlobalConstant(global))
        return LLVMIsAGlobalVariable(global) && LLVMIsGlobalConstant(global);
    for (LLVMUseRef use = LLVMGetFirstUse(global); use; use = LLVMGetNextUse(use))
        if (opcode_of(LLVMGetUser(use)) != LLVMLoad)
            return false;
    /* Another file is likely to set one that starts as 0. */
    return is_own(search, global) && !LLVMIsNull(LLVMGetInitializer(global));
}

static bool is_kept(Value global, void *search)
{
    return LLVMIsAFunction(global) ? map_get(&((Search *)search)->kept, global) != NULL
                                   : is_fixed_variable(search, global);
}

static bool is_call_of(Value instruction, const char *name)
{
    Value callee = host_callee_of(instruction);
    return callee && strcmp(name_of(callee), name) == 0;
}

/* Whether `user` is the call in a kernel's stub, which may have been inlined. */
static bool is_launch(Value user, Value stub)
{
    return (is_call_of(user, "cudaLaunchKernel") || is_call_of(user, "cudaLaunchKernel_ptsz")) &&
           operand(user, 0) == stub;
}

static Value mark_before(Value launch)
{
    unsigned blocks = 0;
    for (Value at = launch; at && blocks < MAX_BLOCKS_BACK; at = previous_instruction(at)) {
        if (is_call_of(at, BLOCK_SIZE_MARK))
            return at;
        blocks += LLVMIsATerminatorInst(at) != NULL;
    }
    return NULL;
}

/* One axis of the block's size, which is the second of two dim3 arguments. They have two more after them. */
static Value read_axis(Ir *ir, Value push, unsigned axis)
{
    unsigned pieces = (LLVMGetNumArgOperands(push) - 2) / 2;
    Value first = operand(push, pieces);
    if (LLVMTypeOf(first) == ir->pointer) /* in memory, on i386 and Windows */
        return ir_load(ir, ir->i32, ir_offset(ir, first, (int64_t)(axis * sizeof(uint32_t))));
    if (pieces == 3)
        return operand(push, pieces + axis);
    /* In two registers, which are two arguments on x86-64 and an array on Arm. */
    Value pair = pieces == 2 ? operand(push, pieces + axis / 2) : ir_field(ir, first, axis / 2);
    return ir_resize(ir, ir_binary_int(ir, LLVMLShr, pair, axis % 2 ? 32 : 0), ir->i32, false);
}

/* Puts a call that takes plain numbers before each configuration, which then no longer keeps its dim3 in memory. */
static void mark_block_sizes(Arena *arena, Ir *ir)
{
    ValueList pushes = users_of(arena, LLVMGetNamedFunction(ir->module, PUSH_CONFIGURATION));
    FOR_EACH (push, pushes) {
        if (!is_call_of(push, PUSH_CONFIGURATION))
            continue;
        ir_before(ir, push);
        Value axes[3];
        for (unsigned axis = 0; axis < COUNT_OF(axes); axis++)
            axes[axis] = read_axis(ir, push, axis);
        ir_call_named(ir, BLOCK_SIZE_MARK, ir->none, axes, COUNT_OF(axes));
        for (unsigned i = 0; i < LLVMGetNumArgOperands(push); i++)
            LLVMSetOperand(push, i, LLVMConstNull(LLVMTypeOf(operand(push, i))));
    }
}

static void mark_arguments(const Search *search, Ir *ir, Value registration)
{
    Compilation *c = search->c;
    Value kernel = LLVMGetNamedFunction(c->device, registered_name(registration));
    Value stub = LLVMGetNamedFunction(ir->module, name_of(operand(registration, REGISTERED_HANDLE)));
    /* Other files that instantiate the same template would launch this copy of it. */
    if (!kernel || !stub || (!search->has_main && is_shared_definition(stub)))
        return;
    ValueList users = users_of(c->arena, stub);
    FOR_EACH (user, users)
        if (is_launch(user, stub))
            arguments_mark(ir, c->arena, user, kernel);
}

static WarpccDim block_size(Value mark)
{
    int64_t axes[3];
    for (unsigned axis = 0; axis < COUNT_OF(axes); axis++)
        if (!mark || !constant_of(operand(mark, axis), &axes[axis]))
            return (WarpccDim){0};
    return (WarpccDim){(uint32_t)axes[0], (uint32_t)axes[1], (uint32_t)axes[2]};
}

/* A note is "x y z arguments name", with zeros for a size that is not known. `launch` is NULL if it cannot be seen. */
static void note_launch(Compilation *c, const char *kernel, Value launch)
{
    WarpccDim size = block_size(mark_before(launch));
    const char *arguments = arguments_describe(c->arena, launch);
    notes_add(c->device, LAUNCH_NOTES,
              arena_format(c->arena, "%u %u %u %s %s", size.x, size.y, size.z, arguments, kernel));
}

/* The C++ forms of these calls are templates, with the name inside a mangled one. */
static bool only_asks_about_kernel(Value user)
{
    const char *callee = host_callee_of(user) ? name_of(host_callee_of(user)) : "";
    return strstr(callee, "cudaFuncGet") || strstr(callee, "cudaFuncSet") || strstr(callee, "cudaOccupancy");
}

static void note_launches(Search *search, Value registration, LLVMModuleRef copy)
{
    const char *kernel = registered_name(registration);
    Value stub = operand(registration, REGISTERED_HANDLE);
    Compilation *c = search->c;
    ValueList users = users_of(c->arena, stub);
    FOR_EACH (user, users) {
        bool launches = is_call_of(user, name_of(stub)) || is_launch(user, stub);
        bool is_seen = LLVMIsAInstruction(user) && (user == registration || only_asks_about_kernel(user) ||
                                                    (launches && map_get(&search->kept, function_of(user))));
        if (!is_seen)
            note_launch(c, kernel, NULL);
    }
    Value copied = copy ? LLVMGetNamedFunction(copy, name_of(stub)) : NULL;
    users = users_of(c->arena, copied);
    FOR_EACH (user, users)
        if (is_call_of(user, name_of(stub)))
            note_launch(c, kernel, NULL);
        else if (is_launch(user, copied) && function_of(user) != copied)
            note_launch(c, kernel, user);
}

/* A virtual method or a callback has callers that cannot be seen, and the copy lacks those that were not kept. */
static bool has_all_callers_kept(const Search *search, Value function)
{
    if (!function || !is_own(search, function))
        return false;
    for (LLVMUseRef use = LLVMGetFirstUse(function); use; use = LLVMGetNextUse(use))
        if (!is_call_of(LLVMGetUser(use), name_of(function)) || !map_get(&search->kept, function_of(LLVMGetUser(use))))
            return false;
    return LLVMGetFirstUse(function) != NULL;
}

static LLVMModuleRef simplified_copy(Search *search, const ValueList *registrations)
{
    Compilation *c = search->c;
    Value push = LLVMGetNamedFunction(c->host, PUSH_CONFIGURATION);
    if (!push)
        return NULL;
    keep_callers(search, push, 2);
    LLVMModuleRef copy = shim_clone_module(c->host, is_kept, search);
    LLVMStripModuleDebugInfo(copy);
    Ir ir = ir_create(copy);
    mark_block_sizes(c->arena, &ir);
    FOR_EACH (registration, *registrations)
        mark_arguments(search, &ir, registration);
    ir_destroy(&ir);
    FOR_GLOBALS (variable, copy)
        LLVMSetGlobalConstant(variable, !LLVMIsDeclaration(variable));
    FOR_FUNCTIONS (function, copy) {
        remove_attribute(function, "optnone");
        remove_attribute(function, "noinline");
        if (!LLVMIsDeclaration(function)) {
            bool has_all_callers = has_all_callers_kept(search, LLVMGetNamedFunction(c->host, name_of(function)));
            LLVMSetComdat(function, NULL);
            LLVMSetLinkage(function, has_all_callers ? LLVMInternalLinkage : LLVMExternalLinkage);
        }
    }
    optimize_module(c, copy, "cgscc(inline,function(sroa,early-cse,instsimplify,simplifycfg)),globaldce");
    if (!machine_is_x86(LLVMGetTarget(copy))) /* There z shares its register with whatever was in the padding. */
        optimize_module(c, copy, "function(" COMBINE_PASS ")");
    return copy;
}

/* Whether a mangled name is that of a C++ function outside the standard library. A C name could be the system's. */
static bool is_program_code(const char *name)
{
    if (!starts_with(name, "_Z"))
        return false;
    const char *length = name + 2 + strspn(name + 2, "NK");
    size_t digits = strspn(length, "0123456789");
    return digits && !starts_with(length + digits, "__gnu") && !starts_with(length + digits, "__cxx");
}

/* Other files of the program may use what the main one defines, and a graph's nodes can be given new arguments. */
static bool may_hide_launches(const Search *search)
{
    FOR_FUNCTIONS (function, search->c->host)
        if (LLVMIsDeclaration(function) && LLVMGetFirstUse(function) &&
            ((search->has_main && is_program_code(name_of(function))) ||
             strstr(name_of(function), "GraphKernelNodeGetParams")))
            return true;
    return false;
}

void pass_launches(Compilation *c)
{
    ValueList registrations = registrations_by(c, REGISTER_FUNCTION);
    if (!registrations.count || c->options.debug || c->options.thread_engine_only)
        return;
    Search search = {c, {.arena = c->arena}, LLVMGetNamedFunction(c->host, "main")};
    FOR_EACH (registration, registrations)
        map_add(&search.kept, operand(registration, REGISTERED_HANDLE));
    LLVMModuleRef copy = simplified_copy(&search, &registrations);
    FOR_EACH (registration, registrations)
        note_launches(&search, registration, copy);
    bool may_hide = may_hide_launches(&search);
    FOR_EACH (registration, registrations) {
        /* Other files launch their own copies of a template. */
        Value stub = operand(registration, REGISTERED_HANDLE);
        if (may_hide || !(is_own(&search, stub) || is_shared_definition(stub)))
            notes_add(c->device, DOUBT_NOTES, registered_name(registration));
    }
    if (copy)
        LLVMDisposeModule(copy);
}

static void add_size(Compilation *c, Kernel *kernel, WarpccDim size)
{
    double threads = (double)size.x * size.y * size.z;
    FOR_EACH (known, kernel->launch_sizes)
        if (memcmp(&known, &size, sizeof size) == 0)
            return;
    if (threads < 1 || threads > kernel->facts.max_threads || kernel->launch_sizes.count == MAX_LAUNCH_SIZES)
        kernel->has_unknown_launch = true;
    else
        LIST_PUSH(c->arena, &kernel->launch_sizes, size);
}

/* CUB and Thrust launch through pointers, which hides the block size, but it is always the kernel's launch bound. */
static bool is_launched_at_its_bound(const Kernel *kernel)
{
    const char *name = kernel->facts.name;
    return (starts_with(name, "_ZN3cub") || starts_with(name, "_ZN6thrust")) &&
           text_attribute(kernel->function, "nvvm.maxntid");
}

void launches_read(Compilation *c)
{
    Map kernel_of = {.arena = c->arena};
    FOR_EACH (kernel, c->kernels)
        map_put(&kernel_of, kernel->function, kernel);
    TextList notes = notes_read(c->arena, c->device, LAUNCH_NOTES);
    FOR_EACH (note, notes) {
        char *at = (char *)note;
        uint32_t sides[3];
        for (unsigned axis = 0; axis < 3; axis++)
            sides[axis] = (uint32_t)strtoul(at, &at, 10);
        const char *arguments = at + 1;
        Value function = LLVMGetNamedFunction(c->device, strchr(arguments, ' ') + 1);
        Kernel *kernel = function ? map_get(&kernel_of, function) : NULL;
        if (kernel) {
            add_size(c, kernel, (WarpccDim){sides[0], sides[1], sides[2]});
            arguments_merge(c->arena, kernel, arguments);
        }
    }
    TextList doubted = notes_read(c->arena, c->device, DOUBT_NOTES);
    FOR_EACH (name, doubted) {
        Value function = LLVMGetNamedFunction(c->device, name);
        Kernel *kernel = function ? map_get(&kernel_of, function) : NULL;
        if (kernel)
            kernel->may_have_hidden_launches = true;
    }
    FOR_EACH (kernel, c->kernels) {
        if (is_launched_at_its_bound(kernel)) {
            kernel->has_unknown_launch = false;
            add_size(c, kernel, (WarpccDim){kernel->facts.max_threads, 1, 1});
        }
        kernel->has_unknown_launch |= !kernel->launch_sizes.count;
    }
}
