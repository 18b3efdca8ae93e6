/* claims.h: deals out the units of one task, such as the blocks of a grid, to the threads that work on it.
 *
 * The units are cut into one contiguous share for each core. A thread keeps to the same share from task to task, so
 * its cache still holds that data, and takes ever smaller runs from the front of it. Then it helps with the others. */
#ifndef WARPCC_RUNTIME_CLAIMS_H
#define WARPCC_RUNTIME_CLAIMS_H

#include "runtime/os/cpu.h"

typedef struct {
    _Alignas(CPU_SHARING_BYTES) _Atomic uint64_t next;
    uint64_t end;
} Share;

typedef enum {
    CLAIM_RUNS,
    CLAIM_SPANS, /* runs that are multiples of WARPCC_SPANNED_BLOCKS, until few units are left */
    CLAIM_SINGLY,
    CLAIM_IN_ORDER, /* singly, and no unit before all earlier ones */
} ClaimPolicy;

typedef struct {
    Share *shares; /* room for one for each core */
    uint32_t share_count;
    ClaimPolicy policy;
} Claims;

/* One thread's way through the shares. */
typedef struct {
    const Claims *claims;
    uint32_t share, shares_left;
    uint64_t first, count; /* the run that it holds */
    uint64_t entered;      /* when, until it has timed its first run */
    bool is_hasty;         /* the units are so short that it takes whole shares */
} Claimant;

void claims_deal(Claims *claims, uint64_t units, ClaimPolicy policy);
Claimant claims_enter(const Claims *claims);
/* Returns false once every unit has been claimed. */
bool claims_next(Claimant *claimant);
/* The share that the calling thread prefers: a number below the count of cores. */
uint32_t claims_home(void);

#endif
