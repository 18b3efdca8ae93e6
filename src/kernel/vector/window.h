/* window.h: loads and stores of one part whose lanes lie at known distances from each other.
 *
 * A window is a stretch of memory no longer than a vector. The lanes of a part are covered with as few as possible,
 * and each window is one access and one permute: contiguous lanes need one window, a stride of four needs four. */
#ifndef WARPCC_WINDOW_H
#define WARPCC_WINDOW_H

#include "kernel/vector/gang.h"

enum { MAX_PART_LANES = 32 };

typedef struct {
    unsigned lane;                   /* of the part: one whose address is the window's lowest */
    int64_t element[MAX_PART_LANES]; /* for each lane of the part, or -1 if it is in another window */
    unsigned span;                   /* up to the last element that a lane names */
    /* Elements before and after that are on the same pages as other lanes' elements, so that reading them is safe. */
    unsigned slack_before, slack_after;
} Window;

typedef struct {
    Window windows[MAX_PART_LANES];
    unsigned count;
    bool has_repeats; /* two lanes name one element */
} Cover;

/* What holds for any lane's address, on or off. */
unsigned access_alignment(const Gang *gang, Value access);
/* The lanes that an access of a part serves: for a load, its twins' as well. NULL if all. */
Value access_mask(Gang *gang, Value access, unsigned part);
/* Whether even the lanes that are off name memory that can be read. */
bool access_is_always_mapped(Gang *gang, Value access);
/* Writes one vector of a store's elements. */
void access_store_masked(Gang *gang, Value store, Value vector, Value address, unsigned alignment, Value mask);
/* `leader` and `offset` are those of an address's shape, from the part's first lane on. */
Cover window_cover(const Gang *gang, const uint8_t *leader, const int64_t *offset, uint64_t element_size);
/* `addresses` has each window's start. `mask` is NULL if all lanes are on. */
Value window_load(Gang *gang, const Cover *cover, const Value *addresses, Value access, Value mask);
/* The cover must not have repeats. */
void window_store(Gang *gang, const Cover *cover, const Value *addresses, Value access, Value value, Value mask);

#endif
