/* releases.h: order through fences and flags.
 *
 * A strong write after a fence releases what the fence covered, at the next moment of one global time. Its flag keeps
 * that moment, and a strong read of the flag raises its thread's horizon to it. An access is ordered before a thread
 * once it was released within that thread's horizon. This is coarser than a vector clock for each flag, as a flag
 * serves for all earlier ones, so it errs only towards silence; in return a chain of a million blocks costs no more for
 * each than a chain of two. */
#ifndef WARPCC_RUNTIME_RELEASES_H
#define WARPCC_RUNTIME_RELEASES_H

#include "abi/warpcc_shadow.h"

/* What one block has released. Only its worker adds to it; anyone may ask. */
typedef struct Releases Releases;

/* The clocks up to which a fence covers the accesses of a thread's block, of its warp, and its own. */
typedef struct {
    uint32_t block, warp, thread;
} Coverage;

uint64_t releases_now(void);
uint64_t releases_next_moment(void);

/* *releases may be NULL at first. Returns a moment by which all of `coverage` was released. */
uint64_t releases_add(_Atomic(Releases *) *releases, uint32_t rank, Coverage coverage);
/* Before a flag is written, and after it is read. */
void releases_publish(const char *flag, size_t size, uint64_t moment);
uint64_t releases_published(const char *flag, size_t size);
/* `releases` may be NULL. */
bool releases_cover(const Releases *releases, Record access, uint64_t horizon);
void releases_destroy(Releases *releases);

#endif
