/* operands.h: reading and writing an instruction's operands. Registers are variables until LLVM promotes them. */
#ifndef WARPCC_PTX_OPERANDS_H
#define WARPCC_PTX_OPERANDS_H

#include "kernel/ptx/instruction.h"

#define SHARED_SPACES "shared|shared::cta|shared::cluster"

Value operand_read(Instruction *in, const Operand *source, Type type);
/* `is_signed` says how to fill a register that is wider than the value. */
void operand_write(Instruction *in, const Operand *destination, Value value, bool is_signed);

/* The number of elements in braces or in a vector register; 1 for anything else. */
unsigned operand_length(Instruction *in, const Operand *vector);
/* These fail unless the operand has `count` elements. */
void operand_read_all(Instruction *in, const Operand *source, Type type, Value *values, unsigned count);
void operand_write_all(Instruction *in, const Operand *destination, const Value *values, unsigned count,
                       bool is_signed);

/* Whether the instruction names shared memory as its state space. */
bool operand_is_shared(const Instruction *in);
/* The pointer for an operand in brackets. */
Value operand_address(Instruction *in, const Operand *address, bool is_shared);
/* Between pointers and the 32-bit addresses of shared memory. */
Value shared_pointer(Ir *ir, Value address);
Value shared_address(Ir *ir, Value pointer);

#endif
