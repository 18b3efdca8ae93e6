/* directed.h: rounding in a chosen direction while the CPU rounds to nearest.
 * An operation gives its nearest result and the sign of what that left out; one step then settles it. */
#ifndef WARPCC_DEVICE_DIRECTED_H
#define WARPCC_DEVICE_DIRECTED_H

#include "pair.h"

typedef enum { TO_NEAREST, TO_ZERO, UPWARD, DOWNWARD } Rounding;

#define EACH_ROUNDING(define, ...)                                                                                     \
    define(rn, TO_NEAREST, __VA_ARGS__) define(rz, TO_ZERO, __VA_ARGS__) define(ru, UPWARD, __VA_ARGS__)               \
        define(rd, DOWNWARD, __VA_ARGS__)

#define PASTE_EXPANDED(a, b) a##b
#define PASTE(a, b) PASTE_EXPANDED(a, b)

/* `excess` has the sign of the exact result minus `rounded`. It is zero or a NaN if nothing was left out. */
INLINE Real redirect(Real rounded, Real excess, Rounding rounding)
{
    Real outward = flip_sign(excess, to_bits(rounded));
    bool grows = (outward > 0) & (rounding == (is_negative(rounded) ? DOWNWARD : UPWARD));
    bool shrinks = (outward < 0) & (rounding == TO_ZERO || rounding == (is_negative(rounded) ? UPWARD : DOWNWARD));
    return rounding == TO_NEAREST ? rounded : from_bits(to_bits(rounded) + grows - shrinks);
}

#endif
