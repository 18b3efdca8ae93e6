/* spans.h: whether a gang may do better with a few threads from each of several blocks than with many from one. */
#ifndef WARPCC_SPANS_H
#define WARPCC_SPANS_H

#include "kernel/vector/analysis.h"
#include "kernel/vector/variant.h"

/* `geometry` is the analysed one. `has_recurrences` if a loop carries values that differ from lane to lane. */
bool spans_may_pay(Analysis *analysis, const Geometry *geometry, bool has_recurrences);

#endif
