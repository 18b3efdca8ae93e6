/* checking.h: what the passes of --check share. docs/checking.md describes the whole.
 *
 * Checks go in once calls are inlined and variables are in registers, so that each pointer's source is visible, and
 * before any pass that could move, merge or drop an access. */
#ifndef WARPCC_CHECKING_H
#define WARPCC_CHECKING_H

#include "kernel/check/sites.h"

/* In the notes of device code that was compiled with --check. */
#define CHECK_NOTE "warpcc.check"
/* Starts the names of the checks that the device library defines. */
#define QUICK_CHECK "__warpcc_check_quick_"

typedef struct Checking {
    Sites *sites;
    Map declarations; /* from a device variable's name, as an MDString, to its Location */
    Map copies;       /* the source places at which a struct is copied */
    bool has_fences;
    unsigned view_count;
} Checking;

/* Inlines, and marks what can be told apart only before that. */
void checking_prepare(Compilation *c);
bool checking_is_copy(const Compilation *c, Value access);
/* Whether a shuffle primitive is the program's own, and not a step of a match or reduction. */
bool checking_is_shuffle(Value call);
/* The site of a global, an alloca or an argument. */
uint32_t checking_variable(Compilation *c, Value variable);
/* 0 if `object` is no variable of a known size. */
uint64_t checking_size_of(const Ir *ir, Value object);

#endif
