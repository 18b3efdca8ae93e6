#include "kernel/vector/odd_vectors.h"

static Value padded(Ir *ir, Value vector, unsigned length)
{
    int64_t indices[IR_MAX_VECTOR_LENGTH];
    for (unsigned i = 0; i < next_power_of_two(length); i++)
        indices[i] = i < length ? (int64_t)i : -1;
    ir_after(ir, vector);
    return ir_shuffle(ir, vector, NULL, indices, next_power_of_two(length));
}

void odd_vectors_pad(Ir *ir, Arena *arena, Value function)
{
    FOR_ALL_INSTRUCTIONS (vector, function) {
        unsigned length = is_vector(LLVMTypeOf(vector)) ? LLVMGetVectorSize(LLVMTypeOf(vector)) : 1;
        if (length == next_power_of_two(length) || opcode_of(vector) == LLVMPHI)
            continue;
        ValueList users = users_of(arena, vector);
        Value whole = NULL;
        FOR_EACH (user, users) {
            if (LLVMGetInstructionParent(user) == LLVMGetInstructionParent(vector) || opcode_of(user) == LLVMPHI)
                continue;
            whole = whole ? whole : padded(ir, vector, length);
            ir_before(ir, user);
            replace_operand(user, vector, ir_slice(ir, whole, 0, length));
        }
    }
}
