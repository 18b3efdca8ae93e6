/* sites.h: the runtime's own copies of the places that checked code names. They outlive an unloaded library. */
#ifndef WARPCC_RUNTIME_SITES_H
#define WARPCC_RUNTIME_SITES_H

#include "abi/warpcc_check.h"

#include <stdatomic.h>
#include <stdbool.h>

typedef struct Site {
    WarpccSite facts;
    const char *file, *folder, *name; /* `file` is NULL for an unknown place */
    const struct Site *variable;      /* NULL if there is none */
    uint64_t line_key;                /* equal for the sites of one line */
    _Atomic uint16_t host_number;
} Site;

extern const Site unknown_site;
/* The call that this thread is in: the host code's of CUDA, and a kernel's of malloc or free. */
extern _Thread_local const Site *calling_site, *heap_site;

const Site *sites_of(const WarpccCheckTable *table);
/* Host code's sites are numbered for shadow memory as they are needed. 0 stands for any once numbers run out. */
uint16_t sites_host_number(const Site *site);
const Site *sites_of_host_number(uint16_t number);

static inline const Site *sites_caller(void) { return calling_site ? calling_site : &unknown_site; }
static inline bool site_has(const Site *site, unsigned flags) { return site->facts.flags & flags; }

#endif
