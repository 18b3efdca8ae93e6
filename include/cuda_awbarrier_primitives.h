/* cuda_awbarrier_primitives.h: barriers in shared memory, at which a thread arrives first and waits later. */
#ifndef WARPCC_CUDA_AWBARRIER_PRIMITIVES_H
#define WARPCC_CUDA_AWBARRIER_PRIMITIVES_H

#include <stdint.h>

typedef uint64_t __mbarrier_t, __mbarrier_token_t;

#ifdef __CUDACC__
/* NOLINTBEGIN(readability-non-const-parameter): the assembly writes through them */

static __host__ __device__ inline uint32_t __mbarrier_maximum_count() { return (1U << 14) - 1; }

__WARPCC_DEVICE void __mbarrier_init(__mbarrier_t *__barrier, uint32_t __count)
{
    asm volatile("mbarrier.init.b64 [%0], %1;" : : "l"(__barrier), "r"(__count) : "memory");
}

__WARPCC_DEVICE void __mbarrier_inval(__mbarrier_t *) {}

#define __WARPCC_ARRIVE(name, operation)                                                                               \
    __WARPCC_DEVICE __mbarrier_token_t name(__mbarrier_t *__barrier)                                                   \
    {                                                                                                                  \
        __mbarrier_token_t __token;                                                                                    \
        asm volatile("mbarrier." operation ".b64 %0, [%1];" : "=l"(__token) : "l"(__barrier) : "memory");              \
        return __token;                                                                                                \
    }
__WARPCC_ARRIVE(__mbarrier_arrive, "arrive")
__WARPCC_ARRIVE(__mbarrier_arrive_and_drop, "arrive_drop")
#undef __WARPCC_ARRIVE

/* A try may sleep for up to the time that it is given, and here never does. */
#define __WARPCC_TEST(suffix, modifier, Phase, constraint)                                                             \
    __WARPCC_DEVICE bool __mbarrier_test_wait##suffix(__mbarrier_t *__barrier, Phase __phase)                          \
    {                                                                                                                  \
        uint32_t __done;                                                                                               \
        asm volatile("{ .reg .pred p; mbarrier.test_wait" modifier ".b64 p, [%1], %2; selp.u32 %0, 1, 0, p; }"         \
                     : "=r"(__done)                                                                                    \
                     : "l"(__barrier), constraint(+__phase)                                                            \
                     : "memory");                                                                                      \
        return __done;                                                                                                 \
    }                                                                                                                  \
    __WARPCC_DEVICE bool __mbarrier_try_wait##suffix(__mbarrier_t *__barrier, Phase __phase, uint32_t)                 \
    {                                                                                                                  \
        return __mbarrier_test_wait##suffix(__barrier, __phase);                                                       \
    }
__WARPCC_TEST(, "", __mbarrier_token_t, "l")
__WARPCC_TEST(_parity, ".parity", bool, "r")
#undef __WARPCC_TEST

__WARPCC_DEVICE uint32_t __mbarrier_token_pending_count(__mbarrier_token_t __token)
{
    uint32_t __count;
    asm("mbarrier.pending_count.b64 %0, %1;" : "=r"(__count) : "l"(__token));
    return __count;
}

/* NOLINTEND(readability-non-const-parameter) */
#endif

#endif
