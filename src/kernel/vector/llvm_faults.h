/* llvm_faults.h: keeps a gang's code clear of the known cases in which LLVM's code generator goes wrong.
 * Each has a test in tests/programs/vector-llvm-faults.cu. */
#ifndef WARPCC_LLVM_FAULTS_H
#define WARPCC_LLVM_FAULTS_H

#include "kernel/host/machine.h"

/* For when nothing more will optimise `function`. */
void llvm_faults_avoid(Ir *ir, Value function, const Cpu *cpu);

#endif
