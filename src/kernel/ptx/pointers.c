#include "kernel/ptx/pointers.h"

#include "kernel/lower/primitives.h"
#include "support/map.h"

typedef enum {
    ORIGIN_UNSEEN,
    ORIGIN_NUMBER,  /* owes nothing to any pointer */
    ORIGIN_POINTER, /* one pointer plus numbers */
    ORIGIN_SHARED,  /* the same, less the start of shared memory */
    ORIGIN_MIXED,
} Origin;

typedef struct {
    Arena *arena;
    Ir *ir;
    bool trusts_parameters; /* any of which may be a number instead */
    Map origins, pointers;
} Recovery;

static LLVMOpcode operation_of(Value value)
{
    return LLVMIsAConstantExpr(value) ? LLVMGetConstOpcode(value) : opcode_of(value);
}

static Value untruncated(Value value) { return operation_of(value) == LLVMTrunc ? operand(value, 0) : value; }

static bool is_shared_start(Value value)
{
    value = untruncated(value);
    return operation_of(value) == LLVMPtrToInt && primitive_of(operand(value, 0)) == PRIMITIVE_SHARED_BASE;
}

static Origin origin_of(const Recovery *r, Value value)
{
    if (operation_of(value) == LLVMPtrToInt) {
        Value pointer = operand(value, 0);
        bool is_doubtful = LLVMIsAArgument(pointer) && !r->trusts_parameters;
        return is_doubtful ? ORIGIN_NUMBER : LLVMTypeOf(value) == r->ir->size ? ORIGIN_POINTER : ORIGIN_MIXED;
    }
    if (LLVMIsAConstantExpr(value))
        return operation_of(value) == LLVMAdd && LLVMIsAConstantInt(operand(value, 1)) ? origin_of(r, operand(value, 0))
                                                                                       : ORIGIN_MIXED;
    if (LLVMIsAInstruction(value))
        return (Origin)(uintptr_t)map_get(&r->origins, value);
    return ORIGIN_NUMBER;
}

static Origin either(Origin a, Origin b)
{
    return a == ORIGIN_UNSEEN ? b : b == ORIGIN_UNSEEN || a == b ? a : ORIGIN_MIXED;
}

static Origin origin_of_sum(const Recovery *r, Value sum)
{
    bool subtracts = opcode_of(sum) == LLVMSub;
    if (subtracts && is_shared_start(operand(sum, 1))) {
        Value address = untruncated(operand(sum, 0));
        Origin origin = operation_of(address) == LLVMPtrToInt ? ORIGIN_POINTER : origin_of(r, address);
        return origin == ORIGIN_POINTER ? ORIGIN_SHARED : origin == ORIGIN_UNSEEN ? origin : ORIGIN_MIXED;
    }
    Origin a = origin_of(r, operand(sum, 0)), b = origin_of(r, operand(sum, 1));
    if (a == ORIGIN_UNSEEN || b == ORIGIN_UNSEEN)
        return ORIGIN_UNSEEN;
    return b == ORIGIN_NUMBER ? a : a == ORIGIN_NUMBER && !subtracts ? b : ORIGIN_MIXED;
}

static Origin derive(const Recovery *r, Value instruction)
{
    LLVMOpcode opcode = opcode_of(instruction);
    Origin origin = ORIGIN_UNSEEN;
    switch (opcode) {
    case LLVMLoad:
    case LLVMICmp: return ORIGIN_NUMBER;
    case LLVMAdd:
    case LLVMSub: return origin_of_sum(r, instruction);
    case LLVMSelect:
    case LLVMPHI:
        for (unsigned i = opcode == LLVMSelect; i < operand_count(instruction); i++)
            if (!LLVMIsUndef(operand(instruction, i)))
                origin = either(origin, origin_of(r, operand(instruction, i)));
        return origin;
    case LLVMZExt:
    case LLVMSExt:
    case LLVMTrunc:
        origin = origin_of(r, operand(instruction, 0));
        bool keeps = origin == ORIGIN_SHARED ? integer_bits(LLVMTypeOf(instruction)) >= 32 : origin != ORIGIN_POINTER;
        return keeps ? origin : ORIGIN_MIXED;
    default:
        for (unsigned i = 0; i < operand_count(instruction); i++)
            if (origin_of(r, operand(instruction, i)) > ORIGIN_NUMBER)
                return ORIGIN_MIXED;
        return ORIGIN_NUMBER;
    }
}

static void find_origins(Recovery *r, Value function)
{
    for (bool has_changed = true; has_changed;) {
        has_changed = false;
        FOR_ALL_INSTRUCTIONS (instruction, function) {
            if (!integer_bits(LLVMTypeOf(instruction)) || opcode_of(instruction) == LLVMPtrToInt)
                continue;
            Origin old = origin_of(r, instruction), origin = either(old, derive(r, instruction));
            map_put(&r->origins, instruction, (void *)(uintptr_t)origin);
            has_changed |= origin != old;
        }
    }
}

static Value pointer_for(Recovery *r, Value address);

static Value pointer_for_phi(Recovery *r, Value phi)
{
    ir_before(r->ir, phi);
    Value twin = LLVMBuildPhi(r->ir->builder, r->ir->pointer, "");
    map_put(&r->pointers, phi, twin);
    for (unsigned i = 0; i < LLVMCountIncoming(phi); i++)
        LLVMAddIncoming(twin, (Value[]){pointer_for(r, operand(phi, i))}, (Block[]){LLVMGetIncomingBlock(phi, i)}, 1);
    return twin;
}

static Value pointer_for_sum(Recovery *r, Value sum)
{
    Ir *ir = r->ir;
    bool subtracts = operation_of(sum) == LLVMSub;
    if (subtracts && is_shared_start(operand(sum, 1)))
        return pointer_for(r, untruncated(operand(sum, 0)));
    unsigned side = origin_of(r, operand(sum, 0)) == ORIGIN_NUMBER;
    Value base = pointer_for(r, operand(sum, side)), offset = operand(sum, 1 - side);
    if (map_get(&r->pointers, sum)) /* by way of a phi */
        return map_get(&r->pointers, sum);
    if (LLVMIsAInstruction(sum))
        ir_before(ir, sum);
    return ir_element(ir, ir->i8, base, subtracts ? ir_binary(ir, LLVMSub, ir_int_like(offset, 0), offset) : offset);
}

static Value pointer_for(Recovery *r, Value address)
{
    Value pointer = map_get(&r->pointers, address);
    if (pointer)
        return pointer;
    if (LLVMIsUndef(address) || origin_of(r, address) == ORIGIN_UNSEEN)
        return LLVMGetUndef(r->ir->pointer);
    switch (operation_of(address)) {
    case LLVMPtrToInt: return operand(address, 0);
    case LLVMPHI: return pointer_for_phi(r, address);
    case LLVMAdd:
    case LLVMSub: pointer = pointer_for_sum(r, address); break;
    case LLVMSelect: {
        Value yes = pointer_for(r, operand(address, 1)), no = pointer_for(r, operand(address, 2));
        ir_before(r->ir, address);
        pointer = ir_select(r->ir, operand(address, 0), yes, no);
        break;
    }
    default: pointer = pointer_for(r, operand(address, 0));
    }
    map_put(&r->pointers, address, pointer);
    return pointer;
}

/* NULL unless `instruction` makes a pointer of an integer whose origin is known. */
static Value address_in(const Recovery *r, Value instruction)
{
    if (opcode_of(instruction) == LLVMIntToPtr)
        return origin_of(r, operand(instruction, 0)) == ORIGIN_POINTER ? operand(instruction, 0) : NULL;
    bool is_shared =
        opcode_of(instruction) == LLVMGetElementPtr && primitive_of(operand(instruction, 0)) == PRIMITIVE_SHARED_BASE;
    return is_shared && origin_of(r, operand(instruction, 1)) == ORIGIN_SHARED ? operand(instruction, 1) : NULL;
}

static void recover(Ir *ir, Value function, bool trusts_parameters)
{
    Arena arena = {0};
    Recovery r = {&arena, ir, trusts_parameters, {.arena = &arena}, {.arena = &arena}};
    find_origins(&r, function);
    ValueList casts = {0};
    Map replacements = {.arena = &arena};
    FOR_ALL_INSTRUCTIONS (instruction, function)
        if (LLVMGetFirstUse(instruction) && address_in(&r, instruction))
            LIST_PUSH(&arena, &casts, instruction);
    FOR_EACH (cast, casts)
        map_put(&replacements, cast, pointer_for(&r, address_in(&r, cast)));
    FOR_EACH (cast, casts) {
        Value pointer = cast;
        while (map_get(&replacements, pointer))
            pointer = map_get(&replacements, pointer);
        LLVMReplaceAllUsesWith(cast, pointer);
    }
    arena_free(&arena);
}

/* Newer PTX shows which parameters are pointers, by converting them. In older PTX any that is added to is one. */
void pointers_recover(Ir *ir, Value function)
{
    recover(ir, function, false);
    recover(ir, function, true);
}
