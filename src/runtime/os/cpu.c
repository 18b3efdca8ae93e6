#include "runtime/os/cpu.h"

#if defined(__x86_64__) || defined(__i386__)

#include <cpuid.h>
#include <stdatomic.h>
#include <string.h>
#include <xmmintrin.h>

enum { KNOWN = 1, HAS_FMA = 2, HAS_AVX2 = 4, HAS_AVX512 = 8, HAS_VBMI = 16 };

static bool has_all(uint64_t bits, uint64_t wanted) { return (bits & wanted) == wanted; }

/* __builtin_cpu_supports needs a library that Microsoft's linker does not have. */
__attribute__((target("xsave"))) static unsigned read_features(void)
{
    enum { AVX_STATE = 0x6, AVX512_STATE = 0xe6 };
    unsigned basic = 0, extended = 0, later = 0, unused;
    __get_cpuid(1, &unused, &unused, &basic, &unused);
    __get_cpuid_count(7, 0, &unused, &extended, &later, &unused);
    uint64_t saved_by_system = basic & bit_OSXSAVE ? __builtin_ia32_xgetbv(0) : 0;
    if (!has_all(saved_by_system, AVX_STATE) || !(basic & bit_FMA))
        return KNOWN;
    if (!has_all(extended, bit_AVX2 | bit_BMI2))
        return KNOWN | HAS_FMA;
#ifdef __APPLE__
    saved_by_system |= AVX512_STATE; /* from a thread's first use of them */
#endif
    bool has_avx512 = has_all(saved_by_system, AVX512_STATE) &&
                      has_all(extended, bit_AVX512VL | bit_AVX512BW | bit_AVX512DQ | bit_AVX512CD);
    bool has_vbmi = has_all(later, bit_AVX512VBMI | bit_AVX512VBMI2 | bit_AVX512VPOPCNTDQ | bit_AVX512BITALG |
                                       bit_AVX512VNNI | bit_GFNI);
    return KNOWN | HAS_FMA | HAS_AVX2 | (has_avx512 ? HAS_AVX512 : 0) | (has_vbmi ? HAS_VBMI : 0);
}

static bool has(unsigned feature)
{
    static _Atomic unsigned features;
    if (!features)
        features = read_features();
    return features & feature;
}

WarpccCpuLevel cpu_level(void)
{
    if (has(HAS_AVX512))
        return has(HAS_VBMI) ? WARPCC_CPU_AVX512_VBMI : WARPCC_CPU_AVX512;
    return has(HAS_AVX2) ? WARPCC_CPU_AVX2 : WARPCC_CPU_BASELINE;
}

bool cpu_has_fma(void) { return has(HAS_FMA); }

void cpu_set_floats(bool flush_subnormals)
{
    enum { FLUSH_INPUTS = 0x40 };
    _mm_setcsr(_MM_MASK_MASK | (flush_subnormals ? _MM_FLUSH_ZERO_ON | FLUSH_INPUTS : 0));
}

uint64_t cpu_save_floats(void) { return _mm_getcsr(); }

void cpu_restore_floats(uint64_t saved) { _mm_setcsr((uint32_t)saved); }

bool cpu_needs_alignment(const uint8_t *instruction)
{
    static const uint8_t aligned_moves[] = {0x28, 0x29, 0x2b, 0x6f, 0x7f, 0xe7};
    const uint8_t *at = instruction + (*instruction == 0x66);
    at += (*at & 0xf0) == 0x40; /* REX */
    switch (*at) {
    case 0x0f: at += 1; break;
    case 0xc5: at += 2; break; /* short VEX */
    case 0xc4: at += 3; break; /* long VEX */
    case 0x62: at += 4; break; /* EVEX */
    default: return false;
    }
    return memchr(aligned_moves, *at, sizeof aligned_moves);
}

#elif defined(__aarch64__)

WarpccCpuLevel cpu_level(void) { return WARPCC_CPU_NEON; }

bool cpu_has_fma(void) { return true; }

void cpu_set_floats(bool flush_subnormals)
{
    enum { FLUSH_TO_ZERO = 1 << 24 };
    __builtin_arm_wsr64("fpcr", flush_subnormals ? FLUSH_TO_ZERO : 0);
}

uint64_t cpu_save_floats(void) { return __builtin_arm_rsr64("fpcr"); }

void cpu_restore_floats(uint64_t saved) { __builtin_arm_wsr64("fpcr", saved); }

#else
#error "the runtime does not know this processor"
#endif
