/* prefetch.h: fetches ahead for kernels whose blocks each touch a short piece of many rows.
 *
 * A CPU's own prefetcher follows a few long streams, and loses a tile's many short ones. The blocks that a worker runs
 * next lie further along the same rows, so each access asks for its place in one of those. */
#ifndef WARPCC_PREFETCH_H
#define WARPCC_PREFETCH_H

#include "kernel/vector/gang.h"

/* Writes the prefetches, if any pay, that go with a load or store. */
void prefetch_for_later_blocks(Gang *gang, Value access);
void prefetch_line(Ir *ir, Value address, bool for_writing);

#endif
