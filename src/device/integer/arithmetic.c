/* arithmetic.c: integer intrinsics. Sums and products are unsigned, because on a GPU they wrap. */
#include <stdint.h>

#define MIN_MAX(prefix, Type)                                                                                          \
    Type __nv_##prefix##min(Type a, Type b) { return a < b ? a : b; }                                                  \
    Type __nv_##prefix##max(Type a, Type b) { return a > b ? a : b; }

MIN_MAX(, int32_t)
MIN_MAX(u, uint32_t)
MIN_MAX(ll, int64_t)
MIN_MAX(ull, uint64_t)

uint32_t __nv_abs(int32_t x) { return x < 0 ? -(uint32_t)x : (uint32_t)x; }
uint64_t __nv_llabs(int64_t x) { return x < 0 ? -(uint64_t)x : (uint64_t)x; }

static uint32_t low_24_signed(uint32_t x) { return (int32_t)(x << 8) >> 8; }

uint32_t __nv_mul24(uint32_t a, uint32_t b) { return low_24_signed(a) * low_24_signed(b); }
uint32_t __nv_umul24(uint32_t a, uint32_t b) { return (a & 0xffffff) * (b & 0xffffff); }
int32_t __nv_mulhi(int32_t a, int32_t b) { return (int32_t)((int64_t)a * b >> 32); }
uint32_t __nv_umulhi(uint32_t a, uint32_t b) { return (uint32_t)((uint64_t)a * b >> 32); }
int64_t __nv_mul64hi(int64_t a, int64_t b) { return (int64_t)((__int128)a * b >> 64); }
uint64_t __nv_umul64hi(uint64_t a, uint64_t b) { return (uint64_t)((unsigned __int128)a * b >> 64); }

#define AVERAGES(prefix, Type)                                                                                         \
    Type __nv_##prefix##hadd(Type a, Type b) { return (a & b) + ((a ^ b) >> 1); }                                      \
    Type __nv_##prefix##rhadd(Type a, Type b) { return (a | b) - ((a ^ b) >> 1); }                                     \
    uint32_t __nv_##prefix##sad(Type a, Type b, uint32_t sum)                                                          \
    {                                                                                                                  \
        return sum + (uint32_t)__nv_##prefix##max(a, b) - (uint32_t)__nv_##prefix##min(a, b);                          \
    }

AVERAGES(, int32_t)
AVERAGES(u, uint32_t)
