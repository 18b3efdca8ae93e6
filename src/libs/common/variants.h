/* variants.h: a library's inner loops, compiled for each level of CPU by toolkit_variants in cmake/Libraries.cmake.
 * Such a file defines one table of functions, named VARIANT(name), and its callers choose the best that can run. */
#ifndef WARPCC_LIBS_VARIANTS_H
#define WARPCC_LIBS_VARIANTS_H

#include "runtime/os/cpu.h"

#define VARIANT_JOIN(name, bits, level) name##_##bits##_##level
#define VARIANT_EXPAND(name, bits, level) VARIANT_JOIN(name, bits, level)
#define VARIANT(name) VARIANT_EXPAND(name, REAL_BITS, VARIANT_LEVEL)

/* `bits` is 32 or 64, or 0 for a file that has no precision. */
#ifdef __x86_64__
#define DECLARE_VARIANTS(Type, name, bits) extern const Type name##_##bits##_0, name##_##bits##_1, name##_##bits##_2
#define VARIANTS(name, bits) &name##_##bits##_0, &name##_##bits##_1, &name##_##bits##_2
#else
#define DECLARE_VARIANTS(Type, name, bits) extern const Type name##_##bits##_0
#define VARIANTS(name, bits) &name##_##bits##_0, &name##_##bits##_0, &name##_##bits##_0
#endif

enum { VARIANT_COUNT = WARPCC_CPU_AVX512 + 1 };

static inline unsigned variant_level(void) { return cpu_level() < VARIANT_COUNT ? cpu_level() : VARIANT_COUNT - 1; }

#define BEST_VARIANT(name, bits) ((const __typeof__(name##_##bits##_0) *[]){VARIANTS(name, bits)}[variant_level()])

#endif
