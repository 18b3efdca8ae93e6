/* unmask.h: masked loads and stores for a CPU that has no mask registers.
 * NEON has no masked moves, and AVX2 none for bytes or 16-bit values: left alone, LLVM gives each lane a branch of its
 * own. AVX2's masked stores take a dozen cycles or more on AMD's CPUs. LLVM's optimiser understands the masked forms,
 * so this comes after. */
#ifndef WARPCC_UNMASK_H
#define WARPCC_UNMASK_H

#include "kernel/host/machine.h"

/* The mask of a masked load or store. */
Value unmask_mask_of(Value call);
/* Says that only one worker uses the memory around a masked store. `is_mapped`: even if the mask is empty. */
void unmask_note_private(Ir *ir, Value store, bool is_mapped);
/* Writes plain stores that do what `call` does, a masked store whose mask is constant. */
void unmask_store_in_runs(Ir *ir, Value call);
void unmask_accesses(Compilation *c, Value function, const Cpu *cpu);

#endif
