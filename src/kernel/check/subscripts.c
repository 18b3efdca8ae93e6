/* An index that leaves a row of an array, or an array in a struct, may stay inside its variable. The types in the
 * address show it. Only plain subscripts count: a pointer that is taken from an element may go anywhere. */
#include "kernel/check/function.h"

enum { BASE, FIRST_INDEX, SECOND_INDEX };

static bool is_step(Value pointer) { return opcode_of(pointer) == LLVMGetElementPtr; }

/* As clang writes `array[i]` or `record.field`. */
static bool selects_part(Value pointer)
{
    return is_step(pointer) && operand_count(pointer) == SECOND_INDEX + 1 && LLVMIsNull(operand(pointer, FIRST_INDEX));
}

static bool has_rows_of(Type type, Type array)
{
    return is_kind(type, LLVMArrayTypeKind) &&
           (LLVMGetElementType(type) == array || has_rows_of(LLVMGetElementType(type), array));
}

/* A constant address has lost its types. */
static bool is_later_row(const Ir *ir, Value constant, Type array)
{
    int64_t offset = 0;
    Value variable = LLVMIsAGlobalVariable(shim_strip_offsets(ir->module, constant, &offset));
    return variable && offset > 0 && has_rows_of(LLVMGlobalGetValueType(variable), array) &&
           (uint64_t)offset % ir_size_of(ir, array) == 0;
}

/* Programs index a first row as if it were the whole array, and allocate more than a field of one element declares. */
static bool is_bounded_part(const Ir *ir, Value pointer, Type array)
{
    if (LLVMGetArrayLength2(array) <= 1)
        return false;
    if (!is_step(pointer))
        return LLVMIsAConstantExpr(pointer) && is_later_row(ir, pointer, array);
    Type whole = LLVMGetGEPSourceElementType(pointer);
    if (operand_count(pointer) == SECOND_INDEX)
        return whole == array && !LLVMIsNull(operand(pointer, FIRST_INDEX));
    if (!selects_part(pointer))
        return false;
    Value index = operand(pointer, SECOND_INDEX);
    if (is_kind(whole, LLVMArrayTypeKind))
        return LLVMGetElementType(whole) == array && !LLVMIsNull(index);
    return is_kind(whole, LLVMStructTypeKind) &&
           LLVMStructGetTypeAtIndex(whole, (unsigned)LLVMConstIntGetZExtValue(index)) == array;
}

static void check_index(Function *f, Value access, unsigned flags, Value index, uint64_t count)
{
    Ir *ir = f->ir;
    int64_t known;
    if (constant_of(index, &known) && (uint64_t)known < count)
        return;
    Block rest = ir_open(ir, access);
    index = ir_resize(ir, ir_freeze(ir, index), ir->i64, true);
    IrIf inside = ir_if_likely(ir, ir_compare_int(ir, LLVMIntULT, index, (int64_t)count));
    ir_else(ir, &inside);
    Value site = ir_i32(ir, site_at(f, access, flags, known_target(f, address_of(access)).object));
    ir_call_named(ir, "__warpcc_check_index", ir->none,
                  VALUES(f->thread, site, index, ir_int(ir->i64, (int64_t)count)));
    ir_end_if(ir, &inside);
    ir_close(ir, rest);
}

void check_subscripts(Function *f, Value access, Value pointer, unsigned flags)
{
    for (; selects_part(pointer) && !(flags & WARPCC_SITE_UNUSED); pointer = operand(pointer, BASE)) {
        Type array = LLVMGetGEPSourceElementType(pointer);
        if (is_kind(array, LLVMArrayTypeKind) && is_bounded_part(f->ir, operand(pointer, BASE), array) &&
            is_users_code(f->arena, pointer))
            check_index(f, access, flags, operand(pointer, SECOND_INDEX), LLVMGetArrayLength2(array));
    }
}
