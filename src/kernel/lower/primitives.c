#include "kernel/lower/primitives.h"

#include "abi/warpcc_abi.h"

#include <assert.h>
#include <string.h>

typedef enum { RESULT_NONE, RESULT_WORD, RESULT_POINTER } Result;

/* The first two are LLVM's encodings of memory(none) and memory(inaccessiblemem: readwrite). */
typedef enum { TOUCHES_NOTHING = 0, TOUCHES_HIDDEN = 3 << 2, TOUCHES_ALL } Touches;

static const struct {
    const char *name;
    Result result;
    Touches touches;
} rows[PRIMITIVE_COUNT] = {
    [PRIMITIVE_REGISTER] = {"__warpcc_register", RESULT_WORD, TOUCHES_NOTHING},
    [PRIMITIVE_SHARED_BASE] = {"__warpcc_shared_base", RESULT_POINTER, TOUCHES_NOTHING},
    [PRIMITIVE_BLOCK_WORD] = {"__warpcc_block_word", RESULT_POINTER, TOUCHES_NOTHING},
    [PRIMITIVE_IS_SHARED] = {"__warpcc_is_shared", RESULT_WORD, TOUCHES_NOTHING},
    [PRIMITIVE_BARRIER] = {"__warpcc_barrier", RESULT_NONE, TOUCHES_ALL},
    [PRIMITIVE_SYNC_WARP] = {"__warpcc_sync_warp", RESULT_NONE, TOUCHES_ALL},
    [PRIMITIVE_BALLOT] = {"__warpcc_ballot", RESULT_WORD, TOUCHES_HIDDEN},
    [PRIMITIVE_SHUFFLE] = {"__warpcc_shuffle", RESULT_WORD, TOUCHES_HIDDEN},
    [PRIMITIVE_ACTIVE_MASK] = {"__warpcc_active_mask", RESULT_WORD, TOUCHES_HIDDEN},
    [PRIMITIVE_STEP] = {"__warpcc_step", RESULT_NONE, TOUCHES_HIDDEN},
    [PRIMITIVE_YIELD] = {"__warpcc_yield", RESULT_NONE, TOUCHES_ALL},
    [PRIMITIVE_EXIT] = {"__warpcc_exit", RESULT_NONE, TOUCHES_ALL},
};

Primitive primitive_of(Value value)
{
    Value callee = callee_of(value);
    if (!callee || !starts_with(name_of(callee), "__warpcc_"))
        return PRIMITIVE_NONE;
    for (Primitive primitive = PRIMITIVE_NONE + 1; primitive < PRIMITIVE_COUNT; primitive++)
        if (strcmp(name_of(callee), rows[primitive].name) == 0)
            return primitive;
    return PRIMITIVE_NONE;
}

bool is_meeting(Value value)
{
    Primitive primitive = primitive_of(value);
    return primitive == PRIMITIVE_SYNC_WARP || primitive == PRIMITIVE_BALLOT || primitive == PRIMITIVE_SHUFFLE;
}

Value primitive_call(Ir *ir, Primitive primitive, Value *arguments, unsigned count)
{
    Type results[] = {[RESULT_NONE] = ir->none, [RESULT_WORD] = ir->i32, [RESULT_POINTER] = ir->pointer};
    return ir_call_named(ir, rows[primitive].name, results[rows[primitive].result], arguments, count);
}

Value primitive_register(Ir *ir, WarpccRegister which)
{
    return primitive_call(ir, PRIMITIVE_REGISTER, VALUES(ir_i32(ir, which)));
}

WarpccRegister register_of(Value call)
{
    int64_t which = WARPCC_REGISTER_COUNT;
    constant_of(operand(call, 0), &which);
    assert(which >= 0 && which < WARPCC_REGISTER_COUNT);
    return (WarpccRegister)which;
}

static void bound_register(Value call)
{
    enum { MAX_GRID_HEIGHT = 65535, MAX_SHARED_BYTES = 1 << 20 };
    WarpccRegister which = register_of(call);
    bool is_size = which >= WARPCC_BLOCK_SIZE_X && which <= WARPCC_GRID_SIZE_Z;
    uint64_t count = WARPCC_MAX_BLOCK_THREADS;
    switch (which) {
    case WARPCC_BLOCK_X:
    case WARPCC_GRID_SIZE_X: count = INT32_MAX; break;
    case WARPCC_BLOCK_Y:
    case WARPCC_BLOCK_Z:
    case WARPCC_GRID_SIZE_Y:
    case WARPCC_GRID_SIZE_Z: count = MAX_GRID_HEIGHT; break;
    case WARPCC_DYNAMIC_SHARED_BYTES: count = MAX_SHARED_BYTES; break;
    default: break;
    }
    shim_set_range(call, NULL, is_size, count + is_size);
}

void primitives_describe(Ir *ir)
{
    for (Primitive primitive = PRIMITIVE_NONE + 1; primitive < PRIMITIVE_COUNT; primitive++) {
        Value function = LLVMGetNamedFunction(ir->module, rows[primitive].name);
        if (!function)
            continue;
        Touches touches = rows[primitive].touches;
        bool is_pure = touches == TOUCHES_NOTHING;
        add_attribute(function, "nounwind");
        add_attribute(function, "nofree");
        add_attribute(function, is_pure ? "speculatable" : "nomerge");
        (is_pure ? remove_attribute : add_attribute)(function, "convergent");
        if (primitive != PRIMITIVE_EXIT)
            add_attribute(function, "willreturn");
        if (touches != TOUCHES_ALL)
            add_attribute_at(function, LLVMAttributeFunctionIndex, "memory", touches);
        for (LLVMUseRef use = LLVMGetFirstUse(function); use; use = LLVMGetNextUse(use)) {
            remove_attribute(LLVMGetUser(use), "convergent");
            if (primitive == PRIMITIVE_REGISTER)
                bound_register(LLVMGetUser(use));
        }
    }
}

bool is_in_section(Value global, const char *section)
{
    const char *name = LLVMIsAGlobalVariable(global) ? LLVMGetSection(global) : NULL;
    return name && strcmp(name, section) == 0;
}

Value shared_dynamic(Ir *ir)
{
    const char *name = "warpcc.dynamic_shared";
    Value variable = LLVMGetNamedGlobal(ir->module, name);
    if (!variable) {
        variable = LLVMAddGlobal(ir->module, LLVMArrayType2(ir->i8, 0), name);
        LLVMSetSection(variable, SECTION_SHARED);
        LLVMSetAlignment(variable, WARPCC_ARENA_ALIGNMENT);
    }
    return variable;
}

static Space space_of_object(Ir *ir, Value object)
{
    Primitive primitive = primitive_of(object);
    if (is_in_section(object, SECTION_SHARED) || primitive == PRIMITIVE_SHARED_BASE ||
        primitive == PRIMITIVE_BLOCK_WORD)
        return SPACE_SHARED;
    if (opcode_of(object) == LLVMAlloca)
        return SPACE_LOCAL;
    /* A pointer that is wrapped in a struct gets copied out of the arguments as an integer. */
    if (opcode_of(object) == LLVMIntToPtr)
        object = operand(object, 0);
    return LLVMIsAGlobalVariable(object) || ir_is_invariant_load(ir, object) ? SPACE_GLOBAL : SPACE_UNKNOWN;
}

Space space_of(Ir *ir, Value pointer)
{
    Value objects[16];
    size_t count = shim_underlying_objects(pointer, objects, COUNT_OF(objects));
    if (!count || count > COUNT_OF(objects))
        return SPACE_UNKNOWN;
    Space space = space_of_object(ir, objects[0]);
    for (size_t i = 1; i < count; i++)
        if (space_of_object(ir, objects[i]) != space)
            return SPACE_UNKNOWN;
    return space;
}
