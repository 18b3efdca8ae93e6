/* Makes the one function, free of calls and of memory intrinsics, that all of a kernel's variants start from. */
#include "kernel/diagnostic.h"
#include "kernel/host/arguments.h"
#include "kernel/ir/optimize.h"
#include "kernel/lower/context.h"
#include "kernel/lower/params.h"
#include "kernel/lower/primitives.h"
#include "kernel/vector/variant.h"

enum { MAX_INSTRUCTIONS = 60000, MAX_UNROLLED_PIECES = 32 };
/* Past these sizes, the time that LLVM takes over vector code grows much faster than the code. */
enum { MAX_BRANCHES = 1500, BRANCHES_PER_CASE = 3, MAX_BARRIERS = 1000 };

static bool is_recursive(const Effects *effects, Value function)
{
    ValueList reached = effects_reach(effects, function);
    FOR_EACH (caller, reached)
        for (LLVMUseRef use = LLVMGetFirstUse(function); use; use = LLVMGetNextUse(use))
            if (callee_of(LLVMGetUser(use)) == function && function_of(LLVMGetUser(use)) == caller)
                return true;
    return false;
}

/* What cannot be inlined can still be called lane by lane, as the thread engine compiled it, if it neither asks which
 * thread it is nor waits for another. Big, rarely used library functions are better called that way too. */
static bool stays_a_call(const Effects *effects, Value call)
{
    Value callee = callee_of(call);
    if (callee && LLVMIsDeclaration(callee))
        return true;
    unsigned effect = effects_of(effects, call);
    /* The library's fences wait for nothing, and its indivisible copy would be split if it were inlined. */
    if (callee && text_attribute(callee, ATTRIBUTE_LIBRARY) && has_attribute(callee, "noinline"))
        return !(effect & (EFFECT_CONTEXT | EFFECT_POLL));
    return !(effect & (EFFECT_CONTEXT | EFFECT_POLL | EFFECT_FENCE)) && (!callee || is_recursive(effects, callee));
}

static Obstacle inline_calls(Compilation *c, const Effects *effects, Value function)
{
    size_t size = instruction_count(function);
    for (bool again = true; again;) {
        ValueList pending = {0};
        FOR_ALL_INSTRUCTIONS (call, function) {
            if (opcode_of(call) != LLVMCall || stays_a_call(effects, call))
                continue;
            if (!callee_of(call))
                return (Obstacle){"a call through a pointer may use thread indices, shared memory or printf, or wait",
                                  location_of(c->arena, call)};
            LIST_PUSH(c->arena, &pending, call);
        }
        FOR_EACH (call, pending) {
            Location where = location_of(c->arena, call);
            size += instruction_count(callee_of(call));
            if (is_recursive(effects, callee_of(call)))
                return (Obstacle){"a recursive function uses thread indices, shared memory or printf, or waits", where};
            if (size > MAX_INSTRUCTIONS || !shim_inline_call(call))
                return (Obstacle){"it is too large with its calls inlined", where};
        }
        again = pending.count;
    }
    return (Obstacle){0};
}

static Value piece_at(Ir *ir, Value call, Type type, Value index)
{
    if (!calls_intrinsic(call, "llvm.memset"))
        return ir_load(ir, type, ir_element(ir, type, operand(call, 1), index));
    return ir_binary_int(ir, LLVMMul, ir_resize(ir, operand(call, 1), type, false), INT64_C(0x0101010101010101));
}

static void expand_memory_intrinsic(Ir *ir, Value call)
{
    Value target = operand(call, 0);
    Value size = ir_resize(ir, operand(call, 2), ir->size, false);
    int64_t bytes = 1;
    bool is_fixed = constant_of(size, &bytes);
    unsigned alignments = argument_alignment(call, 0) | argument_alignment(call, !calls_intrinsic(call, "llvm.memset"));
    /* CUDA's 16-byte types are mostly four words. */
    unsigned piece = 1U << __builtin_ctz(alignments | (unsigned)bytes | (alignments % 16 ? 8 : 4));
    Type type = ir_integer_type(ir, 8 * piece);
    if (is_fixed && bytes / piece <= MAX_UNROLLED_PIECES) {
        Value pieces[MAX_UNROLLED_PIECES];
        for (int64_t i = 0; i < bytes / piece; i++)
            pieces[i] = piece_at(ir, call, type, ir_int(ir->size, i));
        for (int64_t i = 0; i < bytes / piece; i++)
            ir_store(ir, pieces[i], ir_offset(ir, target, i * piece));
        return;
    }
    Block rest = ir_open(ir, call);
    Value count = ir_binary_int(ir, LLVMUDiv, size, piece);
    IrIf any = ir_if(ir, ir_compare_int(ir, LLVMIntNE, count, 0));
    IrFor loop = ir_for(ir, count);
    Value index = loop.index;
    if (calls_intrinsic(call, "llvm.memmove")) {
        Value from_end = ir_binary(ir, LLVMSub, ir_binary_int(ir, LLVMAdd, count, -1), index);
        index = ir_select(ir, ir_compare(ir, LLVMIntUGT, target, operand(call, 1)), from_end, index);
    }
    Value value = piece_at(ir, call, type, index);
    ir_store(ir, value, ir_element(ir, type, target, index));
    ir_end_for(ir, &loop);
    ir_end_if(ir, &any);
    ir_close(ir, rest);
}

/* Every way for a thread to end becomes a jump to one return, so that it only takes the thread's lane away. */
static void unify_exits(Ir *ir, Value function)
{
    Block end = LLVMAppendBasicBlockInContext(ir->context, function, "exit");
    FOR_BLOCKS (block, function) {
        Value last = LLVMGetBasicBlockTerminator(block);
        if (!last || (opcode_of(last) != LLVMRet && opcode_of(last) != LLVMUnreachable))
            continue;
        ir_before(ir, last);
        ir_jump(ir, end);
        replace_instruction(last, NULL);
    }
    ir_at_end(ir, end);
    ir_return(ir);
}

static void lower_calls(Ir *ir, Value function)
{
    FOR_ALL_INSTRUCTIONS (call, function) {
        ir_before(ir, call);
        if (LLVMIsAMemIntrinsic(call))
            expand_memory_intrinsic(ir, call);
        if (LLVMIsAMemIntrinsic(call) || primitive_of(call) == PRIMITIVE_EXIT) {
            replace_instruction(call, NULL);
        } else if (calls(call, "__warpcc_trap")) {
            remove_attribute(call, "noreturn");
            remove_attribute(callee_of(call), "noreturn");
        }
    }
}

static const char *excess_of(Value function)
{
    size_t branches = 0, barriers = 0;
    FOR_ALL_INSTRUCTIONS (instruction, function) {
        unsigned ways = LLVMIsATerminatorInst(instruction) ? LLVMGetNumSuccessors(instruction) : 0;
        if (ways > 1)
            branches += (ways - 1) * (opcode_of(instruction) == LLVMSwitch ? BRANCHES_PER_CASE : 1);
        barriers += primitive_of(instruction) == PRIMITIVE_BARRIER;
    }
    if (instruction_count(function) > MAX_INSTRUCTIONS)
        return "it is too large with its calls inlined";
    return branches > MAX_BRANCHES   ? "it has too many branches"
           : barriers > MAX_BARRIERS ? "it has too many barriers"
                                     : NULL;
}

Value variant_flatten(Compilation *c, const Effects *effects, const Kernel *kernel, Obstacle *obstacle)
{
    Ir *ir = c->ir;
    Value copy = shim_clone_function(kernel->function);
    *obstacle = inline_calls(c, effects, copy);
    if (obstacle->reason) {
        LLVMDeleteFunction(copy);
        return NULL;
    }
    Type parameters[PREPARED_COUNT];
    for (unsigned i = 0; i < PREPARED_COUNT; i++)
        parameters[i] = i <= PREPARED_LOCALS ? ir->pointer : ir->i32;
    Value flat = LLVMAddFunction(c->device, "flat", LLVMFunctionType(ir->none, parameters, PREPARED_COUNT, false));
    shim_move_body(copy, flat);
    ir_move_subprogram(copy, flat);
    LLVMReplaceAllUsesWith(LLVMGetParam(copy, 0), LLVMGetParam(flat, PREPARED_PARAMS));
    LLVMDeleteFunction(copy);
    add_attribute(flat, "convergent");
    add_attribute_at(flat, PREPARED_LOCALS + 1, "noalias", 0);
    params_describe(kernel, flat, PREPARED_PARAMS);
    arguments_substitute(ir, kernel, flat);

    optimize_function(c, flat, CLEAN_PASSES);
    obstacle->reason = excess_of(flat);
    if (obstacle->reason) {
        LLVMDeleteFunction(flat);
        return NULL;
    }
    context_lower_spaces(ir, flat);
    lower_calls(ir, flat);
    unify_exits(ir, flat);
    return flat;
}
