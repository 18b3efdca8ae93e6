/* stride.h: guesses how addresses run where their shape cannot tell, as through a clamp, a remainder or a wrap.
 * A guess is only ever tested while the program runs, never trusted. */
#ifndef WARPCC_STRIDE_H
#define WARPCC_STRIDE_H

#include "kernel/vector/gang.h"

/* The likely difference in `value` between neighbouring lanes. */
bool stride_guess(Gang *gang, Value value, int64_t *stride);
/* Whether the lanes are likely to be evenly spaced, by a factor that only the running program knows. It may be small,
 * like the channels of a pixel. */
bool stride_is_even(Gang *gang, Value value);

typedef struct {
    Value first;    /* where the first lane's address would be */
    Value misses;   /* the lanes whose addresses are not as guessed */
    Value is_sound; /* if this i1 is false, the rest tells nothing */
} Probe;

/* Tests whether a part's `address` lies `stride` bytes a lane from that of lane `anchor`. */
Probe stride_probe(Gang *gang, Value address, unsigned part, int64_t stride, unsigned anchor);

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
/* Whether the index counts from a place in the array. LLVM takes `a[offset + id]` apart, and `a + offset` may be far.
 */
bool stride_starts_in_array(Gang *gang, Value address);
Indexed stride_split(Gang *gang, Value address, unsigned part);

/* The indices as a vector plus a scalar. A loop mostly moves only the scalar, and neighbouring accesses differ only in
 * it, so a test of the vector is made once for them all. */
typedef struct {
    Value spread, shift;
} Drift;

Drift stride_drift(Gang *gang, Value address, const Indexed *split, unsigned part);
/* Whether the scalar index `lowest`, and all that a part can have above it, extend as stride_address extends them. */
Value stride_is_clear_of_wrap(Gang *gang, const Indexed *split, Value lowest);
Value stride_address(Gang *gang, const Indexed *address, Value index);
/* The same for one of `indices`, which is extended as the kernel extends it. */
Value stride_lane_address(Gang *gang, const Indexed *address, Value index);

#endif
