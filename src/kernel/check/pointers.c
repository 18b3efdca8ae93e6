#include "kernel/check/pointers.h"

#include "kernel/check/checking.h"
#include "kernel/lower/primitives.h"

#include <string.h>

static bool is_unchecked(const Ir *ir, Value object)
{
    if (callee_of(object)) {
        Value callee = callee_of(object);
        bool is_ours = starts_with(name_of(callee), "__warpcc_") || text_attribute(callee, ATTRIBUTE_LIBRARY);
        return is_ours && primitive_of(object) != PRIMITIVE_SHARED_BASE && !strstr(name_of(callee), "malloc") &&
               !calls(object, "__warpcc_surface_address");
    }
    if (LLVMIsAGlobalVariable(object) || opcode_of(object) == LLVMAlloca)
        return !checking_size_of(ir, object) && !is_in_section(object, SECTION_SHARED);
    return false;
}

static bool is_fixed(const Ir *ir, Value object)
{
    if (LLVMIsAGlobalVariable(object))
        return LLVMIsGlobalConstant(object) || is_in_section(object, SECTION_CONSTANT);
    return checking_size_of(ir, object);
}

Target target_of(const Ir *ir, Value pointer)
{
    Value objects[8];
    size_t count = shim_underlying_objects(pointer, objects, COUNT_OF(objects));
    if (!count || count > COUNT_OF(objects))
        return (Target){TARGET_SHADOWED};
    bool are_all_local = true;
    for (size_t i = 0; i < count; i++) {
        if (is_unchecked(ir, objects[i]))
            return (Target){TARGET_UNCHECKED, count == 1 ? objects[0] : NULL};
        are_all_local &= opcode_of(objects[i]) == LLVMAlloca;
    }
    if (count > 1)
        return (Target){are_all_local ? TARGET_UNCHECKED : TARGET_SHADOWED};
    return (Target){is_fixed(ir, objects[0]) ? TARGET_FIXED : TARGET_SHADOWED, objects[0]};
}

static bool add_outputs(Arena *arena, Ir *ir, Value pointer, Map *seen, ValueList *outputs)
{
    Value objects[8];
    size_t count = shim_underlying_objects(pointer, objects, COUNT_OF(objects));
    for (size_t i = 0; i < count && count <= COUNT_OF(objects); i++) {
        Value object = objects[i];
        if (space_of(ir, object) == SPACE_SHARED || is_unchecked(ir, object) || is_fixed(ir, object))
            continue;
        if (LLVMTypeOf(object) != ir->pointer || !(LLVMIsAArgument(object) || LLVMIsAGlobalVariable(object)))
            return false;
        if (map_add(seen, object))
            LIST_PUSH(arena, outputs, object);
    }
    return count <= COUNT_OF(objects);
}

bool find_outputs(Arena *arena, Ir *ir, Value kernel, ValueList *outputs)
{
    Map seen = {.arena = arena};
    FOR_ALL_INSTRUCTIONS (instruction, kernel) {
        Value callee = callee_of(instruction), pointer = address_of(instruction);
        if (LLVMIsAMemIntrinsic(instruction) || calls(instruction, WIDE_COPY))
            pointer = operand(instruction, 0);
        else if (opcode_of(instruction) == LLVMCall &&
                 !(callee && (LLVMIsDeclaration(callee) || text_attribute(callee, ATTRIBUTE_LIBRARY))))
            return false;
        if (pointer && opcode_of(instruction) != LLVMLoad && !add_outputs(arena, ir, pointer, &seen, outputs))
            return false;
    }
    return true;
}

static Value base_of_choice(Ir *ir, Map *bases, Value choice)
{
    ir_before(ir, choice);
    if (opcode_of(choice) == LLVMSelect) {
        Value yes = pointer_base(ir, bases, operand(choice, 1)), no = pointer_base(ir, bases, operand(choice, 2));
        ir_before(ir, choice);
        return ir_select(ir, operand(choice, 0), yes, no);
    }
    Value phi = LLVMBuildPhi(ir->builder, ir->pointer, "base");
    map_put(bases, choice, phi);
    for (unsigned i = 0; i < LLVMCountIncoming(choice); i++) {
        Block from = LLVMGetIncomingBlock(choice, i);
        LLVMAddIncoming(phi, (Value[]){pointer_base(ir, bases, operand(choice, i))}, &from, 1);
    }
    return phi;
}

Value pointer_base(Ir *ir, Map *bases, Value pointer)
{
    if (LLVMTypeOf(pointer) != ir->pointer)
        return LLVMConstNull(ir->pointer);
    Value object = only_object_of(pointer);
    if (object)
        return LLVMTypeOf(object) == ir->pointer ? object : LLVMConstNull(ir->pointer);
    while (opcode_of(pointer) == LLVMGetElementPtr)
        pointer = operand(pointer, 0);
    if (opcode_of(pointer) != LLVMPHI && opcode_of(pointer) != LLVMSelect)
        return pointer;
    if (!map_get(bases, pointer))
        map_put(bases, pointer, base_of_choice(ir, bases, pointer));
    return map_get(bases, pointer);
}

/* The same address, were `object` at 0. */
static Value from_null(Ir *ir, Value pointer, Value object)
{
    if (pointer == object)
        return LLVMConstNull(ir->pointer);
    if (opcode_of(pointer) == LLVMGetElementPtr && LLVMTypeOf(pointer) == ir->pointer) {
        Value copy = ir_copy(ir, pointer, VALUES(from_null(ir, operand(pointer, 0), object)));
        shim_drop_poison_flags(copy);
        return copy;
    }
    Value start = ir_cast(ir, LLVMPtrToInt, object, ir->size);
    Value distance = ir_binary(ir, LLVMSub, ir_cast(ir, LLVMPtrToInt, pointer, ir->size), start);
    return ir_element(ir, ir->i8, LLVMConstNull(ir->pointer), distance);
}

Value pointer_offset(Ir *ir, Value pointer, Value object)
{
    return ir_cast(ir, LLVMPtrToInt, from_null(ir, pointer, object), ir->size);
}
