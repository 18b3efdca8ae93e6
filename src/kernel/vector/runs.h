/* runs.h: stores whose lanes are likely to fall into a run or two of neighbouring elements, as when a partition or a
 * radix sort writes `out[i + start[bucket]]`. Each run is then one masked store. */
#ifndef WARPCC_RUNS_H
#define WARPCC_RUNS_H

#include "kernel/vector/gang.h"

typedef void Scatter(Gang *gang, Value store);

/* Returns false, having written nothing, if runs are unlikely. `scatter` serves the gangs that turn out to have more.
 */
bool runs_store(Gang *gang, Value store, Scatter *scatter);

#endif
