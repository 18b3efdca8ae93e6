/* serial.h: runs a loop for one lane after another, as scalar code whose own trips LLVM may then vectorise.
 *
 * That beats lockstep where only one or two lanes enter, and where each lane walks a row of its own length or writes
 * all over memory. Kernels that race a variant of one lane get the second kind from that. */
#ifndef WARPCC_SERIAL_H
#define WARPCC_SERIAL_H

#include "kernel/vector/gang.h"

/* The set of the outermost loops to run so. */
Map serial_loops(Analysis *analysis, bool may_have_rivals);

/* Where the lanes went when they left such a loop. The block's phis are defined with what they brought. */
typedef struct {
    const Node *node;
    Mask lanes;
} SerialExit;

typedef LIST(SerialExit) SerialExits;

SerialExits serial_write(Gang *gang, const Node *loop, const Mask *mask);

#endif
