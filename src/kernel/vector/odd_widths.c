#include "kernel/vector/odd_widths.h"

#include "kernel/ir/inspect.h"

/* The lowest byte comes first, as on a GPU. */
static void split_access(Ir *ir, Value access, unsigned bytes)
{
    bool is_load = opcode_of(access) == LLVMLoad;
    Type whole = ir_integer_type(ir, 8 * bytes);
    ir_before(ir, access);
    Value value = is_load ? ir_int(whole, 0) : ir_resize(ir, operand(access, 0), whole, false);
    for (unsigned offset = 0, size; offset < bytes; offset += size) {
        size = 1U << (31 - __builtin_clz(bytes - offset));
        Type type = ir_integer_type(ir, 8 * size);
        unsigned alignment = 1U << __builtin_ctz(LLVMGetAlignment(access) | offset);
        Value address = ir_offset(ir, address_of(access), offset);
        Value piece;
        if (is_load) {
            piece = ir_load_aligned(ir, type, address, alignment);
            Value placed = ir_binary_int(ir, LLVMShl, ir_resize(ir, piece, whole, false), 8 * offset);
            value = ir_binary(ir, LLVMOr, value, placed);
        } else {
            Value bits = ir_resize(ir, ir_binary_int(ir, LLVMLShr, value, 8 * offset), type, false);
            piece = ir_store_aligned(ir, bits, address, alignment);
        }
        LLVMSetVolatile(piece, LLVMGetVolatile(access));
    }
    replace_instruction(access, is_load ? ir_resize(ir, value, LLVMTypeOf(access), false) : NULL);
}

void odd_widths_split(Ir *ir, Value function)
{
    FOR_ALL_INSTRUCTIONS (access, function) {
        unsigned bits = address_of(access) ? integer_bits(accessed_type(access)) : 0;
        if (bits && bits != 8 * ir_size_of(ir, accessed_type(access)))
            split_access(ir, access, (bits + 7) / 8);
    }
}
