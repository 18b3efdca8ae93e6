#include "kernel/vector/unmask.h"

#include "kernel/vector/gang.h"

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
    Value mask = operand(call, operand_count(call) - 3);
    Value otherwise = operand(call, operand_count(call) - 2);
    Value source = ir_select(ir, vector_any(ir, mask), address, buffer);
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
    Value mask = operand(call, operand_count(call) - 2);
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

void unmask_accesses(Compilation *c, Value function)
{
    Ir *ir = c->ir;
    Map buffers = {.arena = c->arena}; /* one for each type */
    FOR_ALL_INSTRUCTIONS (call, function) {
        /* Operands are counted from the end, as LLVM before 22 has the alignment among them. */
        bool is_load = calls_intrinsic(call, "llvm.masked.load");
        if ((!is_load && !calls_intrinsic(call, "llvm.masked.store")) ||
            LLVMIsConstant(operand(call, operand_count(call) - 2 - is_load)))
            continue;
        Block rest = ir_open(ir, call);
        Type type = LLVMTypeOf(is_load ? call : operand(call, 0));
        if (!map_get(&buffers, type))
            map_put(&buffers, type, ir_variable(ir, LLVMArrayType2(ir->i8, ir_size_of(ir, type))));
        Value buffer = map_get(&buffers, type);
        Value loaded = NULL;
        if (is_load)
            loaded = load(ir, call, buffer);
        else
            store(ir, call, buffer);
        ir_close(ir, rest);
        replace_instruction(call, loaded);
    }
}
