/* Where every access to an array can be seen, the lanes' copies are interleaved element by element, so that lanes at
 * the same index make one contiguous access. Otherwise the copies lie one after another. */
#include "kernel/vector/locals.h"

#include "kernel/lower/primitives.h"
#include "kernel/vector/variant.h"

#define START_NOTE "warpcc.array.start"
#define LENGTH_NOTE "warpcc.array.length"

enum { MAX_GRANULE = 8 };

typedef struct {
    ValueList accesses;
    ValueList choices; /* the phis and selects among its addresses */
    uint64_t granule;  /* the largest access */
} Uses;

static bool find_accesses(Compilation *c, Value array, Uses *uses)
{
    ValueList pointers = {0};
    Map seen = {.arena = c->arena};
    LIST_PUSH(c->arena, &pointers, array);
    FOR_EACH (pointer, pointers) {
        ValueList users = users_of(c->arena, pointer);
        FOR_EACH (user, users) {
            LLVMOpcode opcode = opcode_of(user);
            if (opcode == LLVMLoad || (opcode == LLVMStore && operand(user, 0) != pointer)) {
                uint64_t size = ir_size_of(c->ir, accessed_type(user));
                if (size > LLVMGetAlignment(user) || size > MAX_GRANULE)
                    return false;
                if (size > uses->granule)
                    uses->granule = size;
                LIST_PUSH(c->arena, &uses->accesses, user);
            } else if (opcode == LLVMGetElementPtr || opcode == LLVMPHI || opcode == LLVMSelect) {
                if (only_object_of(user) != array)
                    return false;
                if (map_add(&seen, user))
                    LIST_PUSH(c->arena, &pointers, user);
            } else if (opcode != LLVMICmp) {
                return false;
            }
        }
        if (opcode_of(pointer) == LLVMPHI || opcode_of(pointer) == LLVMSelect)
            LIST_PUSH(c->arena, &uses->choices, pointer);
    }
    return true;
}

static Value offset_from(Ir *ir, Value base, Value address)
{
    Value distance =
        ir_binary(ir, LLVMSub, ir_cast(ir, LLVMPtrToInt, address, ir->size), ir_cast(ir, LLVMPtrToInt, base, ir->size));
    return ir_resize(ir, distance, ir->i32, true);
}

/* Lanes that choose among offsets need half the registers that addresses would. */
static void choose_offsets(Ir *ir, Value choice, Value base)
{
    bool is_phi = opcode_of(choice) == LLVMPHI;
    Value offset;
    ir_before(ir, choice);
    if (is_phi) {
        offset = LLVMBuildPhi(ir->builder, ir->i32, "");
        for (unsigned i = 0; i < operand_count(choice); i++) {
            Block from = LLVMGetIncomingBlock(choice, i);
            unsigned first = 0;
            while (LLVMGetIncomingBlock(choice, first) != from)
                first++;
            ir_before(ir, LLVMGetBasicBlockTerminator(from));
            LLVMAddIncoming(offset,
                            &(Value){first < i ? operand(offset, first) : offset_from(ir, base, operand(choice, i))},
                            &from, 1);
        }
        ir_before(ir, first_after_phis(LLVMGetInstructionParent(choice)));
    } else {
        Value yes = offset_from(ir, base, operand(choice, 1));
        offset = ir_select(ir, operand(choice, 0), yes, offset_from(ir, base, operand(choice, 2)));
    }
    replace_instruction(choice, ir_element(ir, ir->i8, base, ir_resize(ir, offset, ir->size, true)));
}

static void describe(Ir *ir, Value access, LocalArray array)
{
    ir_attach(ir, access, START_NOTE, ir_int(ir->i64, array.start));
    ir_attach(ir, access, LENGTH_NOTE, ir_int(ir->i64, array.length));
}

LocalArray locals_array_of(Ir *ir, Value access)
{
    Value start = ir_attached(ir, access, START_NOTE), length = ir_attached(ir, access, LENGTH_NOTE);
    return start && length ? (LocalArray){LLVMConstIntGetSExtValue(start), LLVMConstIntGetSExtValue(length)}
                           : (LocalArray){0};
}

static void interleave(Ir *ir, Value access, Value base, Value lane, unsigned lanes, int64_t granule)
{
    ir_before(ir, access);
    Value offset = offset_from(ir, base, address_of(access));
    Value within = ir_i32(ir, 0);
    if (LLVMGetAlignment(access) < granule) {
        within = ir_binary_int(ir, LLVMAnd, offset, granule - 1);
        offset = ir_binary_int(ir, LLVMAnd, offset, -granule);
    }
    Value row = LLVMBuildNSWMul(ir->builder, offset, ir_i32(ir, lanes), "");
    Value column = LLVMBuildNSWMul(ir->builder, lane, ir_i32(ir, granule), "");
    Value index = LLVMBuildNSWAdd(ir->builder, LLVMBuildNSWAdd(ir->builder, row, within, ""), column, "");
    LLVMSetOperand(access, opcode_of(access) == LLVMStore, ir_element(ir, ir->i8, base, index));
    LLVMSetAlignment(access, (unsigned)ir_size_of(ir, accessed_type(access)));
}

uint64_t locals_place(Compilation *c, Value function, unsigned lanes)
{
    Ir *ir = c->ir;
    Value lane = LLVMGetParam(function, PREPARED_LANE);
    uint64_t total = 0;
    FOR_INSTRUCTIONS (array, LLVMGetEntryBasicBlock(function)) {
        int64_t count;
        if (opcode_of(array) != LLVMAlloca || !constant_of(operand(array, 0), &count))
            continue;
        uint64_t alignment = LLVMGetAlignment(array);
        uint64_t size = align_up((uint64_t)count * ir_size_of(ir, LLVMGetAllocatedType(array)), alignment);
        total = align_up(align_up(total, LINE_BYTES), alignment);
        ir_before(ir, array);
        Value base = ir_offset(ir, LLVMGetParam(function, PREPARED_LOCALS), (int64_t)total);
        Uses uses = {.granule = 1};
        if (find_accesses(c, array, &uses)) {
            size = align_up(size, uses.granule);
            FOR_EACH (choice, uses.choices)
                choose_offsets(ir, choice, base);
            FOR_EACH (access, uses.accesses) {
                interleave(ir, access, base, lane, lanes, (int64_t)uses.granule);
                if (ir_size_of(ir, accessed_type(access)) == uses.granule)
                    describe(ir, access, (LocalArray){(int64_t)total, (int64_t)(size / uses.granule)});
            }
        } else {
            /* Copies a power of two apart would all fall in one set of the cache. */
            size += size % 512 == 0 ? align_up(LINE_BYTES, alignment) : 0;
            base = ir_element(ir, LLVMArrayType2(ir->i8, size), base, lane);
        }
        replace_instruction(array, base);
        total += size * lanes;
    }
    return align_up(total, LINE_BYTES);
}

bool is_in_small_memory(Ir *ir, Value address)
{
    Value object = address ? only_object_of(address) : NULL;
    bool is_local =
        object && LLVMIsAArgument(object) && object == LLVMGetParam(LLVMGetParamParent(object), PREPARED_LOCALS);
    return is_local || (address && space_of(ir, address) == SPACE_SHARED);
}
