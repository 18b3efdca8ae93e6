#include "kernel/check/taint.h"

#include "kernel/check/checking.h"
#include "kernel/check/pointers.h"
#include "kernel/lower/primitives.h"

#include <string.h>

enum { WORD_BYTES = 4, LARGEST_FOLLOWED_LOCAL = 1024 };

struct Taint {
    Arena *arena;
    Ir *ir;
    Value thread;
    ValueList suspects; /* the values that can be undefined, and the locals that can hold one */
    Map is_suspect, twins;
};

/* Which values can be undefined */

static void suspect(Taint *taint, Value value)
{
    if (map_add(&taint->is_suspect, value))
        LIST_PUSH(taint->arena, &taint->suspects, value);
}

/* Returns false if `pointer`, or one derived from it, is used for more than accesses. */
static bool find_loads(Arena *arena, Value pointer, ValueList *loads)
{
    for (LLVMUseRef use = LLVMGetFirstUse(pointer); use; use = LLVMGetNextUse(use)) {
        Value user = LLVMGetUser(use);
        LLVMOpcode opcode = opcode_of(user);
        if (opcode == LLVMLoad)
            LIST_PUSH(arena, loads, user);
        else if (opcode == LLVMGetElementPtr ? !find_loads(arena, user, loads)
                 : opcode == LLVMStore       ? operand(user, 0) == pointer
                                             : !LLVMIsAIntrinsicInst(user))
            return false;
    }
    return true;
}

static void suspect_local(Taint *taint, Value store)
{
    Value local = target_of(taint->ir, address_of(store)).object;
    ValueList loads = {0};
    if (!local || opcode_of(local) != LLVMAlloca || map_get(&taint->is_suspect, local) ||
        checking_size_of(taint->ir, local) > LARGEST_FOLLOWED_LOCAL || !find_loads(taint->arena, local, &loads))
        return;
    map_add(&taint->is_suspect, local);
    Ir *ir = taint->ir;
    ir_at_start(ir, function_of(local));
    Type type = LLVMArrayType2(ir->i32, align_up(checking_size_of(ir, local), WORD_BYTES) / WORD_BYTES);
    Value twin = ir_variable(ir, type);
    LLVMBuildMemSet(ir->builder, twin, ir_int(ir->i8, 0), ir_int(ir->size, (int64_t)ir_size_of(ir, type)), WORD_BYTES);
    map_put(&taint->twins, local, twin);
    FOR_EACH (load, loads)
        suspect(taint, load);
}

static bool only_computes(Value instruction)
{
    Value callee = callee_of(instruction);
    if (opcode_of(instruction) == LLVMCall)
        return callee && !is_kind(LLVMTypeOf(instruction), LLVMVoidTypeKind) &&
               (LLVMIsAIntrinsicInst(instruction) || text_attribute(callee, ATTRIBUTE_LIBRARY));
    return !address_of(instruction) && !LLVMIsATerminatorInst(instruction) && opcode_of(instruction) != LLVMAlloca;
}

Taint *taint_create(Arena *arena, Ir *ir, Value thread, const ValueList *sources)
{
    Taint *taint = ARENA_NEW(arena, Taint);
    *taint = (Taint){arena, ir, thread, .is_suspect.arena = arena, .twins.arena = arena};
    FOR_EACH (source, *sources)
        suspect(taint, source);
    FOR_EACH (value, taint->suspects) {
        for (LLVMUseRef use = LLVMGetFirstUse(value); use; use = LLVMGetNextUse(use)) {
            Value user = LLVMGetUser(use);
            if (opcode_of(user) == LLVMStore && operand(user, 0) == value)
                suspect_local(taint, user);
            else if (only_computes(user))
                suspect(taint, user);
        }
        if (opcode_of(value) == LLVMPHI) {
            ir_before(ir, value);
            map_put(&taint->twins, value, LLVMBuildPhi(ir->builder, ir->i32, "origin"));
        }
    }
    return taint;
}

void taint_finish(Taint *taint)
{
    FOR_EACH (value, taint->suspects) {
        for (unsigned i = 0; opcode_of(value) == LLVMPHI && i < LLVMCountIncoming(value); i++) {
            Block from = LLVMGetIncomingBlock(value, i);
            LLVMAddIncoming(taint_of(taint, value), (Value[]){taint_of(taint, operand(value, i))}, &from, 1);
        }
    }
}

/* Their twins */

Value taint_of(const Taint *taint, Value value)
{
    Value twin = opcode_of(value) == LLVMAlloca ? NULL : map_get(&taint->twins, value);
    return twin ? twin : ir_i32(taint->ir, 0);
}

void taint_set(Taint *taint, Value source, Value origin) { map_put(&taint->twins, source, origin); }

static Value either(Ir *ir, Value a, Value b)
{
    if (LLVMIsNull(a) || LLVMIsNull(b) || a == b)
        return LLVMIsNull(a) ? b : a;
    return ir_intrinsic(ir, "llvm.umax", ir->i32, VALUES(a, b));
}

/* The value that was put where `extraction` takes one from, if that can be seen. */
static Value inserted_field(Value extraction)
{
    size_t count = LLVMGetNumIndices(extraction);
    for (Value at = operand(extraction, 0); opcode_of(at) == LLVMInsertValue; at = operand(at, 0)) {
        size_t same = 0;
        while (same < count && same < LLVMGetNumIndices(at) &&
               LLVMGetIndices(at)[same] == LLVMGetIndices(extraction)[same])
            same++;
        if (same == count || same == LLVMGetNumIndices(at))
            return same == count && same == LLVMGetNumIndices(at) ? operand(at, 1) : NULL;
    }
    return NULL;
}

/* Writing a bit-field reads its neighbours, and stores them again as they were. */
static bool clears_bit_field(Value instruction) { return starts_with(name_of(instruction), "bf.clear"); }

/* A defined operand can settle a product or a conjunction alone, and a truth a disjunction. */
static Value unless_absorbed(Taint *taint, Value instruction, Value origin)
{
    Ir *ir = taint->ir;
    LLVMOpcode opcode = opcode_of(instruction);
    unsigned bits = integer_bits(LLVMTypeOf(instruction));
    if (!bits || (opcode != LLVMAnd && opcode != LLVMMul && (opcode != LLVMOr || bits > 1)))
        return origin;
    for (unsigned side = 0; side < 2; side++) {
        Value value = operand(instruction, side);
        if (LLVMIsNull(taint_of(taint, operand(instruction, 1 - side))))
            continue;
        Value absorbs = ir_compare_int(ir, opcode == LLVMOr ? LLVMIntNE : LLVMIntEQ, ir_freeze(ir, value), 0);
        Value is_defined = ir_compare_int(ir, LLVMIntEQ, taint_of(taint, value), 0);
        origin = ir_select(ir, ir_binary(ir, LLVMAnd, absorbs, is_defined), ir_i32(ir, 0), origin);
    }
    return origin;
}

static Value computed_origin(Taint *taint, Value instruction)
{
    Ir *ir = taint->ir;
    Value origin = ir_i32(ir, 0);
    switch (opcode_of(instruction)) {
    case LLVMInsertValue:
    case LLVMInsertElement: return origin; /* a whole is no more undefined than its best part */
    case LLVMExtractValue: return inserted_field(instruction) ? taint_of(taint, inserted_field(instruction)) : origin;
    case LLVMSelect:
        if (is_vector(LLVMTypeOf(operand(instruction, 0))))
            return origin;
        origin = ir_select(ir, ir_freeze(ir, operand(instruction, 0)), taint_of(taint, operand(instruction, 1)),
                           taint_of(taint, operand(instruction, 2)));
        return either(ir, taint_of(taint, operand(instruction, 0)), origin);
    default: break;
    }
    /* The second kind of name is for LLVM's packing of several fields into one integer. */
    if (clears_bit_field(instruction) || strstr(name_of(instruction), ".insert"))
        return origin;
    for (unsigned i = 0; i < operand_count(instruction); i++)
        origin = either(ir, origin, taint_of(taint, operand(instruction, i)));
    return unless_absorbed(taint, instruction, origin);
}

void taint_pass_on(Taint *taint, Value instruction)
{
    if (map_get(&taint->is_suspect, instruction) && !map_get(&taint->twins, instruction) && only_computes(instruction))
        taint_set(taint, instruction, computed_origin(taint, instruction));
}

void taint_use(Taint *taint, Value value, Value user)
{
    Ir *ir = taint->ir;
    Value origin = taint_of(taint, value);
    if (!LLVMIsNull(origin)) {
        Block rest = ir_open(ir, user);
        IrIf is_defined = ir_if_likely(ir, ir_compare_int(ir, LLVMIntEQ, origin, 0));
        ir_else(ir, &is_defined);
        ir_call_named(ir, "__warpcc_check_use", ir->none, VALUES(taint->thread, origin));
        ir_end_if(ir, &is_defined);
        ir_close(ir, rest);
    }
    ir_before(ir, user);
}

/* Only whole words are followed. Any other write makes all of the local count as defined. */
void taint_access_local(Taint *taint, Value access, Value local, Value offset)
{
    Ir *ir = taint->ir;
    Value twin = opcode_of(local) == LLVMAlloca ? map_get(&taint->twins, local) : NULL;
    if (!twin)
        return;
    uint64_t size = address_of(access) ? ir_size_of(ir, accessed_type(access)) : 0;
    bool is_words =
        size && size % WORD_BYTES == 0 && LLVMGetAlignment(access) >= WORD_BYTES && size <= checking_size_of(ir, local);
    Value first = is_words ? ir_element(ir, ir->i8, twin, offset) : NULL;
    if (opcode_of(access) == LLVMLoad) {
        if (is_words)
            taint_set(taint, access, ir_load(ir, ir->i32, first));
    } else if (is_words) {
        for (uint64_t at = 0; at < size; at += WORD_BYTES)
            ir_store(ir, taint_of(taint, operand(access, 0)), ir_offset(ir, first, (int64_t)at));
    } else {
        LLVMBuildMemSet(ir->builder, twin, ir_int(ir->i8, 0), ir_int(ir->size, (int64_t)checking_size_of(ir, twin)),
                        WORD_BYTES);
    }
}
