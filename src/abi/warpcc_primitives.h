/* warpcc_primitives.h: the few operations that each engine implements itself.
 * Everything else that a kernel can call is scalar C in src/device, written on top of these and inlined. */
#ifndef WARPCC_PRIMITIVES_H
#define WARPCC_PRIMITIVES_H

#include <stdint.h>

typedef enum {
    WARPCC_THREAD_X,
    WARPCC_THREAD_Y,
    WARPCC_THREAD_Z,
    WARPCC_BLOCK_X,
    WARPCC_BLOCK_Y,
    WARPCC_BLOCK_Z,
    WARPCC_BLOCK_SIZE_X,
    WARPCC_BLOCK_SIZE_Y,
    WARPCC_BLOCK_SIZE_Z,
    WARPCC_GRID_SIZE_X,
    WARPCC_GRID_SIZE_Y,
    WARPCC_GRID_SIZE_Z,
    WARPCC_THREAD_RANK, /* x-fastest position in the block: rank % 32 is the lane, rank / 32 the warp */
    WARPCC_DYNAMIC_SHARED_BYTES,
    WARPCC_REGISTER_COUNT,
} WarpccRegister;

/* `which` must be a constant. */
__attribute__((const)) uint32_t __warpcc_register(WarpccRegister which);

/* The start of the block's shared memory, from which 32-bit shared addresses count. */
__attribute__((const)) char *__warpcc_shared_base(void);
/* A word of shared memory that is the device library's own. It starts with any value. */
__attribute__((const)) uint32_t *__warpcc_block_word(void);
/* Costs nothing where the compiler can see what `pointer` points into. */
__attribute__((const)) uint32_t __warpcc_is_shared(const void *pointer);

/* WarpccSyncKind describes these. `source` is below 32. */
void __warpcc_barrier(void);
void __warpcc_sync_warp(uint32_t mask);
uint32_t __warpcc_ballot(uint32_t mask, uint32_t value);
uint32_t __warpcc_shuffle(uint32_t mask, uint32_t value, uint32_t source);
uint32_t __warpcc_active_mask(void);

/* Gives other threads a turn. */
void __warpcc_yield(void);
/* Ends the calling thread. */
_Noreturn void __warpcc_exit(void);

#endif
