#include "runtime/os/cpu.h"

#if defined(__x86_64__) || defined(__i386__)

#include <string.h>
#include <xmmintrin.h>

WarpccCpuLevel cpu_level(void)
{
    if (!cpu_has_fma() || !__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("bmi2"))
        return WARPCC_CPU_BASELINE;
    bool avx512 = __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512bw") &&
                  __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512cd");
    return avx512 ? WARPCC_CPU_AVX512 : WARPCC_CPU_AVX2;
}

bool cpu_has_fma(void)
{
    __builtin_cpu_init();
    return __builtin_cpu_supports("fma");
}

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

WarpccCpuLevel cpu_level(void) { return WARPCC_CPU_BASELINE; }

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
