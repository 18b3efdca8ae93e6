/* variables.h: what PTX declares in memory. Parameters and local variables are allocas, and the rest are globals. */
#ifndef WARPCC_PTX_VARIABLES_H
#define WARPCC_PTX_VARIABLES_H

#include "kernel/ptx/instruction.h"

/* An integer for a scalar, and bytes for anything longer. NULL if the declaration is not valid. */
Type variable_type(Ir *ir, const Statement *declaration);
/* Of a valid one. */
unsigned variable_alignment(const Statement *declaration);
LLVMLinkage declared_linkage(const Instruction *in);
/* Adds the statement's variable to its scope. Returns NULL, or what is wrong. */
const char *variable_declare(Instruction *in);

#endif
