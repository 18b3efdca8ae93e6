/* routines.h: what each routine demands of its arguments, and how much work it is. */
#ifndef WARPCC_CUBLAS_ROUTINES_H
#define WARPCC_CUBLAS_ROUTINES_H

#include "libs/cublas/call.h"

typedef enum {
    HAS_ALPHA = 1 << 0,
    HAS_BETA = 1 << 1,
    SPLITS = 1 << 2,  /* its worker can do one piece of an item */
    ANSWERS = 1 << 3, /* it writes scalars, on the host if the pointer mode says so */
    ON_VECTORS = 1 << 4,
    HAS_Y = 1 << 5,   /* of those on vectors; the others do nothing if x runs backwards */
    GATHERS = 1 << 6, /* its pieces leave partial results for the last one */
    BANDED = 1 << 7,
    PACKED = 1 << 8,
} RoutineFlag;

unsigned routine_flags(Routine routine);
/* Also settles the call's types, and its routine where they call for another. */
cublasStatus_t routine_check(Call *call);
/* The time that one item of a checked call takes, as a number of bytes that could be streamed meanwhile. 0 means that
 * there is nothing to do. */
uint64_t routine_cost(const Call *call);

#endif
