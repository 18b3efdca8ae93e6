/* premises.h: the comparisons of integers that hold in every lane that reaches a node, by the branches above it. */
#ifndef WARPCC_PREMISES_H
#define WARPCC_PREMISES_H

#include "kernel/vector/analysis.h"

/* The right side is uniform if either is. */
typedef struct {
    LLVMIntPredicate predicate;
    Value left, right;
} Comparison;

typedef LIST(Comparison) Comparisons;

Comparisons premises_of(Analysis *analysis, const Node *node);

#endif
