/* linear.h: addresses as sums of terms, to tell that two of them lie a constant distance apart. */
#ifndef WARPCC_LINEAR_H
#define WARPCC_LINEAR_H

#include "kernel/ir/build.h"

enum { MAX_TERMS = 8 };

typedef struct {
    Value value;
    enum { NOT_EXTENDED, SIGN_EXTENDED, ZERO_EXTENDED } extension; /* from 32 bits */
    int64_t factor;
} Term;

typedef struct {
    Term terms[MAX_TERMS];
    unsigned count; /* 0 if the address is too complex */
    int64_t constant;
    /* The least factor on a 32-bit sum that was taken apart as though it could not wrap, or 0. If it does wrap between
     * two addresses, they are 2^32 times this apart, and cannot both be inside an object that is smaller. */
    uint64_t wrap_scale;
} Linear;

Linear linear_of(Ir *ir, Value address);
/* Puts `value` in the place of one term's. The other terms keep their indices. */
Linear linear_substitute(Ir *ir, const Linear *a, unsigned index, Value value);
bool linear_differ_by_constant(const Linear *a, const Linear *b);
/* Whether several more loads, or stores, of its block follow at constant distances, as when a thread takes many items.
 */
bool linear_starts_burst(Ir *ir, Value access);
/* Drops what is a multiple of `modulus`, a power of two. */
Linear linear_modulo(const Linear *a, int64_t modulus);

#endif
