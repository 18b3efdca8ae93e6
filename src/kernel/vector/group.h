/* group.h: the loads, or the stores, of one block that name neighbouring elements and may be made as one. */
#ifndef WARPCC_GROUP_H
#define WARPCC_GROUP_H

#include "kernel/vector/gang.h"

enum { MAX_GROUP_FIELDS = 32 };

typedef struct {
    Value fields[MAX_GROUP_FIELDS]; /* by rising address; NULL in a gap */
    unsigned span, count;
    Value lead;          /* where the group is made: at its first load, or its last store */
    int64_t lead_offset; /* of the first field from the lead's address, in bytes */
    bool is_record;      /* see records.h; else the lanes' fields are interleaved */
    uint64_t wrap_scale; /* as in Linear */
} Group;

/* `access` and those after it that lie within `max_span` elements together. */
Group group_find(Gang *gang, Value access, unsigned max_span);
/* Commits to making the accesses as one: enters them in `gang->grouped`, and defines the loads with empty parts. */
const Group *group_adopt(Gang *gang, const Group *group);
/* Gives the load of a field, if there is one, a part, which may be of another type of its size. */
void group_set_part(Gang *gang, const Group *group, unsigned field, unsigned part, Value vector);

#endif
