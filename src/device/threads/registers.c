/* registers.c: PTX's special registers. */
#include "abi/warpcc_library.h"
#include "lane.h"

#define REGISTER(name, value)                                                                                          \
    uint32_t NVVM(read_ptx_sreg_##name)(void) { return value; }

#define AXES(name, prefix)                                                                                             \
    REGISTER(name##_x, __warpcc_register(prefix##_X))                                                                  \
    REGISTER(name##_y, __warpcc_register(prefix##_Y))                                                                  \
    REGISTER(name##_z, __warpcc_register(prefix##_Z))

AXES(tid, WARPCC_THREAD)
AXES(ctaid, WARPCC_BLOCK)
AXES(ntid, WARPCC_BLOCK_SIZE)
AXES(nctaid, WARPCC_GRID_SIZE)

/* Every block is a cluster of its own. */
#define ALL_AXES(name, value) REGISTER(name##_x, value) REGISTER(name##_y, value) REGISTER(name##_z, value)

AXES(clusterid, WARPCC_BLOCK)
AXES(nclusterid, WARPCC_GRID_SIZE)
ALL_AXES(cluster_ctaid, 0)
ALL_AXES(cluster_nctaid, 1)
REGISTER(cluster_ctarank, 0)
REGISTER(cluster_nctarank, 1)

uint32_t __warpcc_thread_rank(void) { return __warpcc_register(WARPCC_THREAD_RANK); }

REGISTER(warpsize, WARPCC_WARP_SIZE)
REGISTER(laneid, lane_index())
REGISTER(warpid, __warpcc_thread_rank() / WARPCC_WARP_SIZE)
REGISTER(nwarpid, 64)
REGISTER(smid, __warpcc_multiprocessor())
REGISTER(nsmid, __warpcc_library_cores())
REGISTER(dynamic_smem_size, __warpcc_register(WARPCC_DYNAMIC_SHARED_BYTES))

/* NVIDIA's cooperative groups find a record here, whose second word is the grid's barrier. */
static uint64_t grid_record(void)
{
    const uint32_t *barrier = __warpcc_grid_word();
    return barrier ? (uintptr_t)barrier - sizeof *barrier : 0;
}

REGISTER(envreg1, (uint32_t)(grid_record() >> 32))
REGISTER(envreg2, (uint32_t)grid_record())

REGISTER(lanemask_eq, 1U << lane_index())
REGISTER(lanemask_lt, ~(~0U << lane_index()))
REGISTER(lanemask_le, ~(~1U << lane_index()))
REGISTER(lanemask_gt, ~1U << lane_index())
REGISTER(lanemask_ge, ~0U << lane_index())

/* The device runs at 1 GHz, so a cycle is a nanosecond. */
uint64_t __warpcc_clock(void) { return __warpcc_nanoseconds(); }
REGISTER(clock, (uint32_t)__warpcc_clock())
REGISTER(clock_hi, (uint32_t)(__warpcc_clock() >> 32))
REGISTER(globaltimer_lo, (uint32_t)__warpcc_nanoseconds())
REGISTER(globaltimer_hi, (uint32_t)(__warpcc_nanoseconds() >> 32))
uint64_t NVVM(read_ptx_sreg_clock64)(void) { return __warpcc_clock(); }
uint64_t NVVM(read_ptx_sreg_globaltimer)(void) { return __warpcc_nanoseconds(); }
