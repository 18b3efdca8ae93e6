/* widths.h: how wide a kernel's gangs should be. This is an estimate: any answer is correct. */
#ifndef WARPCC_WIDTHS_H
#define WARPCC_WIDTHS_H

#include "kernel/vector/analysis.h"
#include "kernel/vector/variant.h"

typedef struct {
    unsigned lanes[WARPCC_MAX_RIVALS];
    unsigned count;
    unsigned least_lanes; /* fewer might break a lockstep that the kernel counts on */
    bool last_is_serial;  /* it runs loops lane after lane, where a gang of one lane would break lockstep */
    bool second_spans_blocks;
} Widths;

/* How many lanes a gang should have: several vectors' worth, or 1 where vectors would only slow the kernel down.
 * Where only the data can tell, other widths that may win follow the likeliest. `geometry` is the analysed one,
 * of four vectors if the blocks have room. */
Widths widths_choose(Analysis *analysis, const Geometry *geometry);

#endif
