/* words.h: the phrases that reports are made of. */
#ifndef WARPCC_RUNTIME_WORDS_H
#define WARPCC_RUNTIME_WORDS_H

#include "runtime/check/report.h"
#include "runtime/check/threads.h"

/* "thread (1,0,0) of block (0,0,0) in kernel 'k'", "the host" or "a copy" */
Text words_for_actor(const Operation *operation, Record record);
Text words_for_thread(const CheckedThread *thread);
/* "shared array 'tile'", by the name that `site` knows it under if it has none of its own */
Text words_for_region(const Region *region, const Site *site);
/* "element 7" or "bytes 6 to 9" */
Text words_for_part(const Region *region, ptrdiff_t offset, size_t size);
/* The size of an element, as declared or else as accessed; 0 if the access is not of one element. */
size_t words_element_bytes(const Region *region, ptrdiff_t offset, size_t size);

/* Notes where the region comes from and how large it is. */
void words_note_region(Report *report, const Region *region);
/* For a finding inside a library, notes the call of the program's that led there. */
void words_note_launch(Report *report, const Operation *operation);

static inline const char *words_for_release(const Region *region)
{
    return region->kind == REGION_PINNED ? "cudaFreeHost" : "cudaFree";
}

static inline const char *words_for_access(const Site *site)
{
    if (site_has(site, WARPCC_SITE_ATOMIC) && site_has(site, WARPCC_SITE_WRITES))
        return "atomic update";
    return site_has(site, WARPCC_SITE_WRITES) ? "write" : "read";
}

static inline const char *words_for_deed(bool writes) { return writes ? "wrote" : "read"; }
static inline const char *plural(size_t count) { return count == 1 ? "" : "s"; }

#endif
