/* locals.h: gives each lane its own copy of the variables that stayed in memory. */
#ifndef WARPCC_LOCALS_H
#define WARPCC_LOCALS_H

#include "kernel/compilation.h"

/* Replaces the fixed-size allocas of a function being prepared, and returns the bytes that a gang needs for them. */
uint64_t locals_place(Compilation *c, Value function, unsigned lanes);

/* An array whose elements are each followed by the other lanes' copies of them. */
typedef struct {
    int64_t start, length; /* in bytes from the gang's room, and in elements */
} LocalArray;

/* The array of which `access` names a whole element. Its length is 0 if none is known. */
LocalArray locals_array_of(Ir *ir, Value access);
/* Whether `address`, which may be NULL, is known to lie among the local arrays or in shared memory. */
bool is_in_small_memory(Ir *ir, Value address);

#endif
