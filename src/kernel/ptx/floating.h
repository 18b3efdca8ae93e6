/* floating.h: what instructions on floats share. The narrow formats are worked on as f32 and rounded once more. */
#ifndef WARPCC_PTX_FLOATING_H
#define WARPCC_PTX_FLOATING_H

#include "kernel/ptx/instruction.h"

#define ROUNDINGS "rn|rz|rm|rp"
#define HALVES "f16|f16x2|bf16|bf16x2"

/* How the device library's names end for the instruction's rounding. */
const char *floating_rounding(const Instruction *in);
/* A source of `type` as an f32 or an f64, after .ftz. */
Value floating_widen(const Instruction *in, Value value, const PtxType *type);
/* An f32 or an f64 as a result of `type`, after .sat, .relu, .satfinite and .ftz. */
Value floating_narrow(const Instruction *in, Value value, const PtxType *type);
/* Runs the form's inner emitter between those two, on each element. */
Emit emit_floating;

#endif
