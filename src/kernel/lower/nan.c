#include "kernel/lower/nan.h"

#include "kernel/host/machine.h"
#include "kernel/passes.h"

#include <math.h>
#include <string.h>

enum { GPU_NAN = 0x7fffffff, MAX_SOURCES = 256 };

#define MARK "llvm.canonicalize"

static bool is_computed(Value value)
{
    static const char *const intrinsics[] = {
        MARK,          "llvm.fma",    "llvm.sqrt",       "llvm.fabs",      "llvm.floor",
        "llvm.ceil",   "llvm.trunc",  "llvm.rint",       "llvm.roundeven", "llvm.nearbyint",
        "llvm.minnum", "llvm.maxnum", "llvm.minimumnum", "llvm.maximumnum"};
    for (size_t i = 0; i < COUNT_OF(intrinsics); i++)
        if (calls_intrinsic(value, intrinsics[i]))
            return true;
    switch (opcode_of(value)) {
    case LLVMFNeg:
    case LLVMFAdd:
    case LLVMFSub:
    case LLVMFMul:
    case LLVMFDiv: return true;
    default: return false;
    }
}

static bool takes_floats(Ir *ir, Value function)
{
    for (Value parameter = LLVMGetFirstParam(function); parameter; parameter = LLVMGetNextParam(parameter))
        if (LLVMTypeOf(parameter) == ir->f32)
            return true;
    return false;
}

static bool hands_out_float(Ir *ir, Value instruction)
{
    bool hands_out = opcode_of(instruction) == LLVMStore
                         ? LLVMIsAArgument(address_of(instruction)) != NULL
                         : opcode_of(instruction) == LLVMRet && operand_count(instruction);
    return hands_out && LLVMTypeOf(operand(instruction, 0)) == ir->f32;
}

void nan_mark_results(Ir *ir, Value function)
{
    const char *name = name_of(function);
    if (!starts_with(name, "__nv_") || strcmp(name, "__nv_copysignf") == 0 || !takes_floats(ir, function))
        return;
    FOR_ALL_INSTRUCTIONS (instruction, function) {
        if (!hands_out_float(ir, instruction) || is_computed(operand(instruction, 0)))
            continue;
        ir_before(ir, instruction);
        LLVMSetOperand(instruction, 0, ir_intrinsic(ir, MARK, ir->f32, VALUES(operand(instruction, 0))));
    }
}

typedef struct {
    Arena arena;
    Value gpu_nan;
    ValueList sources;
    Map seen;
} Search;

static void add_source(Search *search, Value value)
{
    if (map_add(&search->seen, value))
        LIST_PUSH(&search->arena, &search->sources, value);
}

static Value local_array_of(Value access)
{
    Value object = only_object_of(address_of(access));
    return object && opcode_of(object) == LLVMAlloca ? object : NULL;
}

/* Adds what is stored in a local array. Returns false unless only floats go in and out, and nothing else sees it. */
static bool add_contents(Search *search, Value pointer)
{
    ValueList users = users_of(&search->arena, pointer);
    FOR_EACH (user, users) {
        LLVMOpcode opcode = opcode_of(user);
        bool is_access = address_of(user) == pointer && (opcode == LLVMLoad || opcode == LLVMStore) &&
                         accessed_type(user) == LLVMTypeOf(search->gpu_nan);
        bool is_harmless =
            is_lifetime_marker(user) || (calls_intrinsic(user, "llvm.memset") && LLVMIsNull(operand(user, 1)));
        if (is_access && opcode == LLVMStore)
            add_source(search, operand(user, 0));
        if (!is_access && !is_harmless && !(opcode == LLVMGetElementPtr && add_contents(search, user)))
            return false;
    }
    return true;
}

typedef struct {
    bool any_computed, any_other;
} Origins;

/* Where a NaN in `value` may come from. That may be a local array. */
static Origins origins_of(Value value, Value gpu_nan)
{
    Search search = {.gpu_nan = gpu_nan, .seen.arena = &search.arena};
    bool any_computed = false, any_other = false;
    add_source(&search, value);
    for (size_t next = 0; next < search.sources.count && next < MAX_SOURCES; next++) {
        Value source = search.sources.items[next];
        LLVMOpcode opcode = opcode_of(source);
        LLVMBool loses_precision;
        if (opcode == LLVMPHI || opcode == LLVMSelect) {
            for (unsigned i = opcode == LLVMSelect; i < operand_count(source); i++)
                add_source(&search, operand(source, i));
        } else if (opcode == LLVMLoad && local_array_of(source)) {
            add_source(&search, local_array_of(source));
        } else if (opcode == LLVMAlloca) {
            any_other |= !add_contents(&search, source);
        } else if (is_computed(source)) {
            any_computed = true;
        } else {
            any_other |= !LLVMIsAConstantFP(source) ||
                         (source != gpu_nan && isnan(LLVMConstRealGetDouble(source, &loses_precision)));
        }
        any_other |= search.sources.count > MAX_SOURCES;
    }
    arena_free(&search.arena);
    return (Origins){any_computed, any_other};
}

/* A NaN that was only copied keeps its bits: programs carry integers in floats. */
static bool every_nan_is_computed(Value value, Value gpu_nan)
{
    Origins origins = origins_of(value, gpu_nan);
    return origins.any_computed && !origins.any_other;
}

/* An array that holds only results is made good where they leave it. */
static bool is_made_good_later(Value store, Value gpu_nan)
{
    return local_array_of(store) && every_nan_is_computed(local_array_of(store), gpu_nan);
}

/* In double precision a GPU passes NaNs on, and makes negative ones, as x86 does. Arm makes positive ones. That is made
 * good where it costs little beside the operation. */
static void make_negative_nan(Ir *ir, Arena *arena, Value operation)
{
    bool is_division = opcode_of(operation) == LLVMFDiv;
    if (LLVMTypeOf(operation) != ir->f64 || (!is_division && !calls_intrinsic(operation, "llvm.sqrt")))
        return;
    ValueList users = users_of(arena, operation);
    ir_after(ir, operation);
    Value had_none = ir_compare_float(ir, LLVMRealORD, operand(operation, 0), operand(operation, is_division));
    Value is_new = ir_binary(ir, LLVMAnd, had_none, ir_compare_float(ir, LLVMRealUNO, operation, operation));
    Value result = ir_select(ir, is_new, LLVMConstReal(ir->f64, -NAN), operation);
    FOR_EACH (user, users)
        replace_operand(user, operation, result);
}

void pass_nan(Compilation *c)
{
    Ir *ir = c->ir;
    Value gpu_nan = LLVMConstBitCast(ir_i32(ir, GPU_NAN), ir->f32);
    ValueList users = {0};
    FOR_FUNCTIONS (function, c->device) {
        if (!machine_is_x86(LLVMGetTarget(c->device)))
            FOR_ALL_INSTRUCTIONS (instruction, function)
                make_negative_nan(ir, c->arena, instruction);
        FOR_ALL_INSTRUCTIONS (store, function) {
            /* Its callers cannot see where the result of a function that was not inlined comes from. */
            if (opcode_of(store) == LLVMRet && hands_out_float(ir, store) &&
                every_nan_is_computed(operand(store, 0), gpu_nan))
                LIST_PUSH(c->arena, &users, store);
            if (opcode_of(store) != LLVMStore)
                continue;
            /* printf takes its floats as doubles. */
            Value user = opcode_of(operand(store, 0)) == LLVMFPExt ? operand(store, 0) : store;
            if (LLVMTypeOf(operand(user, 0)) != ir->f32)
                continue;
            /* One that is widened is a number, and no integer in disguise. */
            Origins origins = origins_of(operand(user, 0), gpu_nan);
            if (origins.any_computed && (!origins.any_other || user != store) &&
                (c->options.debug || !is_made_good_later(store, gpu_nan)))
                LIST_PUSH(c->arena, &users, user);
        }
    }
    FOR_EACH (user, users) {
        Value value = operand(user, 0);
        ir_before(ir, user);
        LLVMSetOperand(user, 0, ir_select(ir, ir_compare_float(ir, LLVMRealUNO, value, value), gpu_nan, value));
    }
    FOR_FUNCTIONS (function, c->device)
        FOR_ALL_INSTRUCTIONS (mark, function)
            if (calls_intrinsic(mark, MARK))
                replace_instruction(mark, operand(mark, 0));
}
