#include "kernel/vector/unmask.h"

#include "kernel/vector/gang.h"
#include "kernel/vector/overreads.h"

#define PRIVATE_NOTE "warpcc.private"

void unmask_note_private(Ir *ir, Value store, bool is_mapped)
{
    ir_attach(ir, store, PRIVATE_NOTE, ir_int(ir->i1, is_mapped));
}

/* Operands are counted from the end, as LLVM before 22 has the alignment among them. */
Value unmask_mask_of(Value call)
{
    return operand(call, operand_count(call) - 2 - calls_intrinsic(call, "llvm.masked.load"));
}

static Value bits_of(Ir *ir, Value mask)
{
    unsigned count = LLVMGetVectorSize(LLVMTypeOf(mask));
    Value bits = ir_cast(ir, LLVMBitCast, mask, ir_integer_type(ir, count));
    return ir_resize(ir, bits, ir_integer_type(ir, (unsigned)align_up(count, 32)), false);
}

/* Copies the elements of a vector of `type` that are among `bits`. */
static void copy_lanes(Ir *ir, Type type, Value bits, Value to, Value from)
{
    Type element = LLVMGetElementType(type);
    IrIf any = ir_if(ir, ir_compare_int(ir, LLVMIntNE, bits, 0));
    Block before = LLVMGetInsertBlock(ir->builder);
    Block loop = ir_loop(ir);
    Value left = LLVMBuildPhi(ir->builder, LLVMTypeOf(bits), "");
    Value lane = ir_resize(ir, ir_intrinsic(ir, "llvm.cttz", LLVMTypeOf(bits), VALUES(left, ir_int(ir->i1, 1))),
                           ir->size, false);
    Value value = ir_load_aligned(ir, element, ir_element(ir, element, from, lane), 1);
    ir_store_aligned(ir, value, ir_element(ir, element, to, lane), 1);
    Value rest = ir_binary(ir, LLVMAnd, left, ir_binary_int(ir, LLVMAdd, left, -1));
    LLVMAddIncoming(left, (Value[]){bits, rest}, (Block[]){before, loop}, 2);
    ir_repeat_while(ir, loop, ir_compare_int(ir, LLVMIntNE, rest, 0));
    ir_end_if(ir, &any);
}

/* If one lane may read its element, the whole of that page may be read. So only a vector that lies on two pages is
 * read lane by lane. */
static Value load(Ir *ir, Value call, Value buffer)
{
    Type type = LLVMTypeOf(call);
    Value address = operand(call, 0);
    Value mask = unmask_mask_of(call);
    Value otherwise = operand(call, operand_count(call) - 2);
    Value source = ir_select(ir, vector_any(ir, mask), overreads_address(ir, address), buffer);
    Value offset = ir_binary_int(ir, LLVMAnd, ir_cast(ir, LLVMPtrToInt, address, ir->size), PAGE_BYTES - 1);
    Value is_on_one_page = ir_compare_int(ir, LLVMIntULE, offset, PAGE_BYTES - (int64_t)ir_size_of(ir, type));

    Block arms[2];
    IrIf choice = ir_if_likely(ir, is_on_one_page);
    arms[0] = LLVMGetInsertBlock(ir->builder);
    ir_else(ir, &choice);
    copy_lanes(ir, type, bits_of(ir, mask), buffer, address);
    arms[1] = LLVMGetInsertBlock(ir->builder);
    ir_end_if(ir, &choice);
    Value place = LLVMBuildPhi(ir->builder, ir->pointer, "");
    LLVMAddIncoming(place, (Value[]){source, buffer}, arms, 2);
    return ir_select(ir, mask, ir_load_aligned(ir, type, place, 1), otherwise);
}

/* The other lanes' elements may belong to other threads, so they cannot be written back. */
static void store(Ir *ir, Value call, Value buffer)
{
    Value value = operand(call, 0);
    Value address = operand(call, 1);
    Value mask = unmask_mask_of(call);
    Value bits = bits_of(ir, mask);
    Type exact = ir_integer_type(ir, LLVMGetVectorSize(LLVMTypeOf(mask)));
    Value every_lane = ir_resize(ir, LLVMConstAllOnes(exact), LLVMTypeOf(bits), false);
    IrIf is_full = ir_if(ir, ir_compare(ir, LLVMIntEQ, bits, every_lane));
    ir_store_aligned(ir, value, address, 1);
    ir_else(ir, &is_full);
    ir_store_aligned(ir, value, buffer, 1);
    copy_lanes(ir, LLVMTypeOf(value), bits, address, buffer);
    ir_end_if(ir, &is_full);
}

static void store_blended(Ir *ir, Value call, Value buffer)
{
    Value value = operand(call, 0), address = operand(call, 1), mask = unmask_mask_of(call);
    if (LLVMIsNull(ir_attached(ir, call, PRIVATE_NOTE)))
        address = ir_select(ir, vector_any(ir, mask), address, buffer);
    Value old = ir_load_aligned(ir, LLVMTypeOf(value), address, 1);
    LLVMSetVolatile(old, true); /* or LLVM makes a masked store of it again */
    ir_store_aligned(ir, ir_select(ir, mask, value, old), address, 1);
}

static bool are_on(Value mask, unsigned first, unsigned count)
{
    for (unsigned i = first; i < first + count; i++)
        if (i >= LLVMGetVectorSize(LLVMTypeOf(mask)) || !LLVMIsAConstantInt(LLVMGetAggregateElement(mask, i)) ||
            LLVMIsNull(LLVMGetAggregateElement(mask, i)))
            return false;
    return true;
}

void unmask_store_in_runs(Ir *ir, Value call)
{
    Value value = operand(call, 0), mask = unmask_mask_of(call);
    for (unsigned first = 0, count; first < LLVMGetVectorSize(LLVMTypeOf(mask)); first += count) {
        for (count = 1; are_on(mask, first, 2 * count);)
            count *= 2;
        if (are_on(mask, first, count))
            ir_store_aligned(ir, ir_slice(ir, value, first, count),
                             ir_element(ir, element_of(LLVMTypeOf(value)), operand(call, 1), ir_i32(ir, first)), 1);
    }
}

static Value buffer_for(Ir *ir, Map *buffers, Type type)
{
    if (!map_get(buffers, type))
        map_put(buffers, type, ir_variable(ir, LLVMArrayType2(ir->i8, ir_size_of(ir, type))));
    return map_get(buffers, type);
}

void unmask_accesses(Compilation *c, Value function, const Cpu *cpu)
{
    Ir *ir = c->ir;
    Map buffers = {.arena = c->arena};
    FOR_ALL_INSTRUCTIONS (call, function) {
        bool is_load = calls_intrinsic(call, "llvm.masked.load");
        if (!is_load && !calls_intrinsic(call, "llvm.masked.store"))
            continue;
        Type type = LLVMTypeOf(is_load ? call : operand(call, 0));
        bool is_constant = LLVMIsConstant(unmask_mask_of(call));
        Value loaded = NULL;
        ir_before(ir, call);
        if (!is_load && ir_attached(ir, call, PRIVATE_NOTE)) {
            store_blended(ir, call, buffer_for(ir, &buffers, type));
        } else if (!is_load && is_constant) {
            unmask_store_in_runs(ir, call);
        } else if (is_constant || (cpu->has_masked_moves && ir_size_of(ir, element_of(type)) >= 4)) {
            continue;
        } else {
            Block rest = ir_open(ir, call);
            if (is_load)
                loaded = load(ir, call, buffer_for(ir, &buffers, type));
            else
                store(ir, call, buffer_for(ir, &buffers, type));
            ir_close(ir, rest);
        }
        replace_instruction(call, loaded);
    }
}
