/* cpu.h: all that the runtime needs to know of a processor. */
#ifndef WARPCC_RUNTIME_CPU_H
#define WARPCC_RUNTIME_CPU_H

#include "abi/warpcc_abi.h"

#include <stdbool.h>

/* Data that different cores write is kept this far apart. Two lines, as prefetchers fetch them in pairs. */
#define CPU_SHARING_BYTES 128

WarpccCpuLevel cpu_level(void);
bool cpu_has_fma(void);
/* Rounds to nearest with no traps, as a GPU does. */
void cpu_set_floats(bool flush_subnormals);
uint64_t cpu_save_floats(void);
void cpu_restore_floats(uint64_t saved);

#if defined(__x86_64__) || defined(__i386__)
/* Whether `instruction` is a vector move that faults on a misaligned address. */
bool cpu_needs_alignment(const uint8_t *instruction);
/* For a function that is called only at WARPCC_CPU_AVX512. */
#define CPU_AVX512_CODE __attribute__((target("avx512f")))
static inline void cpu_relax(void) { __builtin_ia32_pause(); }
#else
#define CPU_AVX512_CODE
static inline void cpu_relax(void) { __asm__ volatile("isb"); }
#endif

/* What the stack pointer will be once the current function has returned. */
#ifdef __aarch64__
#define CPU_CALLERS_STACK __builtin_sponentry()
#else
#define CPU_CALLERS_STACK __builtin_dwarf_cfa()
#endif

#endif
