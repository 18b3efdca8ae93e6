#include "kernel/lower/context.h"

#include "kernel/lower/primitives.h"

/* Both records start with their pointers, which end at `pointers_end`. */
static size_t target_offset(const Ir *ir, size_t offset, size_t pointers_end)
{
    size_t in_pointers = offset < pointers_end ? offset : pointers_end;
    return in_pointers / sizeof(void *) * ir_size_of(ir, ir->pointer) + (offset - in_pointers);
}

size_t context_block_offset(const Ir *ir, size_t offset)
{
    return target_offset(ir, offset, offsetof(WarpccBlock, index));
}

Value context_load(Ir *ir, Type type, Value block, size_t offset)
{
    return ir_load_invariant(ir, type, block, context_block_offset(ir, offset));
}

static Value load_from_thread(Ir *ir, Type type, Value thread, size_t offset)
{
    return ir_load_invariant(ir, type, thread, target_offset(ir, offset, offsetof(WarpccThread, index)));
}

Value context_block_of_thread(Ir *ir, Value thread)
{
    return load_from_thread(ir, ir->pointer, thread, offsetof(WarpccThread, block));
}

static Value current_thread(Ir *ir)
{
    Value call = ir_call_named(ir, "__warpcc_thread", ir->pointer, NULL, 0);
    add_attribute_at(call, LLVMAttributeFunctionIndex, "memory", 0);
    add_attribute(call, "willreturn");
    return call;
}

Value context_block(Ir *ir)
{
    Value function = LLVMGetBasicBlockParent(LLVMGetInsertBlock(ir->builder));
    if (text_attribute(function, ATTRIBUTE_VECTOR))
        return LLVMGetParam(function, 0);
    return context_block_of_thread(ir, current_thread(ir));
}

Value context_is_shared(Ir *ir, Value pointer)
{
    Space space = space_of(ir, pointer);
    if (space != SPACE_UNKNOWN)
        return ir_int(ir->i1, space == SPACE_SHARED);
    Value base = primitive_call(ir, PRIMITIVE_SHARED_BASE, NULL, 0);
    Value end = ir_element(ir, ir->i8, shared_dynamic(ir), primitive_register(ir, WARPCC_DYNAMIC_SHARED_BYTES));
    Value first = ir_cast(ir, LLVMPtrToInt, base, ir->size);
    Value size = ir_binary(ir, LLVMSub, ir_cast(ir, LLVMPtrToInt, end, ir->size), first);
    Value offset = ir_binary(ir, LLVMSub, ir_cast(ir, LLVMPtrToInt, pointer, ir->size), first);
    return ir_compare(ir, LLVMIntULT, offset, size);
}

/* What the runtime would say of `pointer`, or NULL if only it can tell. */
static Value known_space(Ir *ir, Value pointer)
{
    Value object = only_object_of(pointer);
    switch (space_of(ir, pointer)) {
    case SPACE_SHARED: return ir_i32(ir, WARPCC_SPACE_SHARED);
    case SPACE_LOCAL: return ir_i32(ir, WARPCC_SPACE_LOCAL);
    case SPACE_GLOBAL: return object && opcode_of(object) ? ir_i32(ir, WARPCC_SPACE_GLOBAL) : NULL;
    default: return NULL;
    }
}

void context_lower_spaces(Ir *ir, Value function)
{
    FOR_ALL_INSTRUCTIONS (call, function) {
        Value space = calls(call, "__warpcc_address_space") ? known_space(ir, operand(call, 0)) : NULL;
        if (space) {
            replace_instruction(call, space);
        } else if (primitive_of(call) == PRIMITIVE_IS_SHARED) {
            ir_before(ir, call);
            replace_instruction(call, ir_cast(ir, LLVMZExt, context_is_shared(ir, operand(call, 0)), ir->i32));
        }
    }
}

static Value load_register(Ir *ir, WarpccRegister which)
{
    size_t axis = which % 3 * sizeof(uint32_t);
    if (which == WARPCC_THREAD_RANK)
        return load_from_thread(ir, ir->i32, current_thread(ir), offsetof(WarpccThread, rank));
    if (which <= WARPCC_THREAD_Z)
        return load_from_thread(ir, ir->i32, current_thread(ir), offsetof(WarpccThread, index) + axis);
    size_t offset = which <= WARPCC_BLOCK_Z        ? offsetof(WarpccBlock, index) + axis
                    : which <= WARPCC_BLOCK_SIZE_Z ? offsetof(WarpccBlock, size) + axis
                    : which <= WARPCC_GRID_SIZE_Z  ? offsetof(WarpccBlock, grid) + axis
                                                   : offsetof(WarpccBlock, dynamic_shared_bytes);
    return context_load(ir, ir->i32, context_block(ir), offset);
}

void context_lower(Ir *ir, Value function)
{
    enum { SHARED_BASE = WARPCC_REGISTER_COUNT };
    Value loaded[WARPCC_REGISTER_COUNT + 1] = {0};
    FOR_ALL_INSTRUCTIONS (call, function) {
        Primitive primitive = primitive_of(call);
        /* The library's word is the first of the arena. */
        bool wants_base = primitive == PRIMITIVE_SHARED_BASE || primitive == PRIMITIVE_BLOCK_WORD;
        if (!wants_base && primitive != PRIMITIVE_REGISTER)
            continue;
        unsigned slot = wants_base ? SHARED_BASE : register_of(call);
        if (!loaded[slot]) {
            ir_at_start(ir, function);
            loaded[slot] = wants_base ? context_load(ir, ir->pointer, context_block(ir), offsetof(WarpccBlock, shared))
                                      : load_register(ir, (WarpccRegister)slot);
        }
        replace_instruction(call, loaded[slot]);
    }
}
