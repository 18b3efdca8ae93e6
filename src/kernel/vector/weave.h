/* weave.h: turns `count` vectors in which structs of `count` fields follow each other into one vector for each field,
 * and back. Taking each field straight from its sources would need count^2 permutes; this needs about count * log
 * count. */
#ifndef WARPCC_WEAVE_H
#define WARPCC_WEAVE_H

#include "kernel/vector/group.h"

/* Both work in place, on up to MAX_GROUP_FIELDS vectors whose length is a power of two. */
void weave_apart(Ir *ir, Value *vectors, unsigned count);
void weave_together(Ir *ir, Value *vectors, unsigned count);

#endif
