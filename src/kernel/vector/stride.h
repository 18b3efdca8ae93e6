/* stride.h: guesses how addresses run where their shape cannot tell, as through a clamp, a remainder or a wrap.
 * A guess is only ever tested while the program runs, never trusted. */
#ifndef WARPCC_STRIDE_H
#define WARPCC_STRIDE_H

#include "kernel/vector/gang.h"

/* The likely difference in `value` between neighbouring lanes. */
bool stride_guess(Gang *gang, Value value, int64_t *stride);
/* The lanes of a part whose `address` is not `stride` bytes a lane from that of lane `anchor`. Where the first
 * lane would then be goes to `first`. */
Value stride_misses(Gang *gang, Value address, unsigned part, int64_t stride, unsigned anchor, Value *first);

/* Most addresses are one base for a whole part plus one index of up to 32 bits, which is half the work of a pointer. */
typedef struct {
    Value base, indices;
    int64_t scale;
    bool is_unsigned;
} Indexed;

/* The bytes that one step of that index moves the address, or 0 if the address has another form. */
int64_t stride_scale(Gang *gang, Value address);
/* The rest need an address of that form. */
Value stride_index(Gang *gang, Value address);
Indexed stride_split(Gang *gang, Value address, unsigned part);
/* The lanes whose index is negative or nearly so. Others extend alike whether signed or not, and a scalar index just
 * below zero leads up to them. */
Value stride_may_wrap(Gang *gang, const Indexed *address);
Value stride_address(Gang *gang, const Indexed *address, Value index);
/* The same for one of `indices`, which is extended as the kernel extends it. */
Value stride_lane_address(Gang *gang, const Indexed *address, Value index);

#endif
