/* llvm_faults.h: keeps a gang's code clear of the known cases in which LLVM goes wrong.
 * Each has a test in tests/programs/vector-llvm-faults.cu. */
#ifndef WARPCC_LLVM_FAULTS_H
#define WARPCC_LLVM_FAULTS_H

#include "kernel/host/machine.h"

/* For before LLVM's combiner sees the masked loads of `function`. */
void llvm_faults_pin_loads(Ir *ir, Value function);
/* For when nothing more will optimise `function`. */
void llvm_faults_avoid(Ir *ir, Value function, const Cpu *cpu);

#endif
