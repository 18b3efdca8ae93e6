/* machine.h: the target, and the kinds of CPU that the vector engine can write code for. */
#ifndef WARPCC_MACHINE_H
#define WARPCC_MACHINE_H

#include "kernel/compilation.h"

typedef struct Cpu {
    const char *name;      /* as --cpu and remarks spell it */
    const char *llvm_name; /* of a CPU that has just these instructions; NULL if the oldest has them */
    const char *marker;    /* the LLVM feature that, of this kind's, came last */
    const char *permute;   /* the intrinsic that picks a register's 32-bit elements by a vector of indices, or NULL */
    WarpccCpuLevel level;
    unsigned lanes;     /* 32-bit elements in a register */
    unsigned registers; /* vector registers */
    bool has_masks;     /* masks have registers of their own, and cost an access nothing */
    bool has_masked_moves;
    bool reduces_slowly;                /* no one instruction tests a whole mask */
    const char *features;               /* beyond those of `llvm_name`, each after a comma; or NULL */
    const struct Cpu *for_narrow_types; /* the same CPU, with as many lanes as fill a register with 16-bit elements */
    const struct Cpu *shorter;          /* one with fewer lanes whose code this can run, or NULL */
} Cpu;

typedef LIST(const Cpu *) CpuList;

bool machine_is_x86(const char *triple);
bool machine_is_windows(const char *triple);
bool machine_is_apple(const char *triple);
/* For the oldest CPU of the architecture. Reports an error and returns NULL if LLVM lacks the target. */
LLVMTargetMachineRef machine_create(Compilation *c, const char *triple);
/* The kinds that --cpu asks for, best first. */
CpuList machine_vector_cpus(Compilation *c);
void machine_compile_for(Compilation *c, Value function, const Cpu *cpu);

#endif
