/* warpcc_check.h: what code built with --check tells the runtime. WARPCC_ABI_VERSION covers this file too. */
#ifndef WARPCC_CHECK_H
#define WARPCC_CHECK_H

#include <stddef.h>
#include <stdint.h>

typedef enum {
    WARPCC_SITE_READS = 1 << 0,
    WARPCC_SITE_WRITES = 1 << 1,
    WARPCC_SITE_VOLATILE = 1 << 2,
    WARPCC_SITE_ATOMIC = 1 << 3,
    WARPCC_SITE_BLOCK_SCOPE = 1 << 4, /* of an atomic */
    WARPCC_SITE_UNUSED = 1 << 5,      /* a read whose value nothing uses, as of a field in a copy of a struct */
    WARPCC_SITE_COPIES = 1 << 6,      /* a write that only passes on a part of a struct, which may be padding */
    WARPCC_SITE_IN_LIBRARY = 1 << 7,  /* in Thrust, CUB or the like */
    WARPCC_SITE_SHUFFLES = 1 << 8,    /* a warp operation whose result is what one other lane holds */
    WARPCC_SITE_LOCAL = 1 << 9,       /* of a variable: it is a thread's own */
    WARPCC_SITE_ALLOCATES = 1 << 10,  /* a call of one of the runtime's allocators */
    WARPCC_SITE_PEEKS = 1 << 11,      /* a plain read of the host's that may precede a compare-and-swap */
} WarpccSiteFlag;

/* A place in the source: an access, a barrier, a call or a variable's declaration. Site 0 is an unknown place. */
typedef struct {
    /* Each barrier and warp operation of a kernel has one bit, while there are bits left. A write lies `past` those
     * that can lead to it and not follow it, and `beside` those that a path to it may leave out, in its loop or in the
     * other arm of its if. The end of a loop has as its `bit` those of the loop that a trip may leave out. */
    uint64_t bit, past, beside;
    uint32_t file, folder, name; /* offsets in the table's text */
    uint32_t line, column;
    uint32_t flags;
    uint32_t variable;             /* the site of what an access's pointer visibly comes from, or 0 */
    uint32_t bytes, element_bytes; /* of a variable; 0 if it is a pointer */
    uint32_t spare;
} WarpccSite;

typedef struct {
    const void *start;
    size_t size;
} WarpccLiteral;

/* One for a module's device code, and one for each file's host code. */
typedef struct {
    const WarpccSite *sites;
    const char *text;
    const WarpccLiteral *literals; /* constant data that is no variable of the module */
    uint32_t site_count, text_bytes, literal_count;
    uint32_t fingerprint; /* tells it from a table that an unloaded library had at the same address */
} WarpccCheckTable;

/* What an access's checks need of its site, as one immediate operand. */
typedef uint64_t WarpccAccess;

enum {
    WARPCC_SHORT_SITES = 1 << 15, /* the sites whose numbers fit in shadow memory */
    WARPCC_VIEWS = 256,           /* accesses through the same pointer share one view */
};

static inline WarpccAccess warpcc_access(uint32_t site, uint8_t view, uint32_t alignment)
{
    return (uint64_t)site << 32 | (alignment - 1) << 24 | (uint32_t)view << 16 | (site < WARPCC_SHORT_SITES ? site : 0);
}

static inline uint32_t access_site(WarpccAccess code) { return (uint32_t)(code >> 32); }
static inline uint8_t access_view(WarpccAccess code) { return (uint8_t)(code >> 16); }

/* Each value that a kernel computes has an origin: 0 if it is defined, else the site that read it from memory that
 * nothing had written, or from a lane that was not there. */
typedef uint32_t WarpccOrigin;

/* What fresh memory is filled with: nearly zero as any kind of float, and negative as an integer. */
#define WARPCC_POISON 0x80a581c3U

typedef struct CheckedThread CheckedThread;

/* For kernels. `base` is the pointer that `address` was derived from. */

/* Each thread calls this first. Then thread 0 declares the shared variables. */
CheckedThread *__warpcc_check_enter(const WarpccCheckTable *table);
void __warpcc_check_shared(CheckedThread *thread, uint32_t site, void *address);
/* For any other function, which an unchecked kernel may have called. */
CheckedThread *__warpcc_check_thread(const WarpccCheckTable *table);
/* Where the compiler can tell, thread 0 also names every pointer through which the kernel writes global memory. */
void __warpcc_check_outputs(CheckedThread *thread, char *const *pointers, uint32_t count);

/* Plain accesses of the usual sizes. The device library has the first two, which leave what is hard to the others. */
#define WARPCC_CHECKED_SIZES(SIZE) SIZE(1) SIZE(2) SIZE(4) SIZE(8)
#define WARPCC_READ CheckedThread *thread, char *address, WarpccAccess code, char *base
#define WARPCC_WRITE WARPCC_READ, uint64_t value, WarpccOrigin origin
#define WARPCC_DECLARE_CHECKS(size)                                                                                    \
    WarpccOrigin __warpcc_check_quick_read##size(WARPCC_READ);                                                         \
    void __warpcc_check_quick_write##size(WARPCC_WRITE);                                                               \
    WarpccOrigin __warpcc_check_read##size(WARPCC_READ);                                                               \
    void __warpcc_check_write##size(WARPCC_WRITE);
WARPCC_CHECKED_SIZES(WARPCC_DECLARE_CHECKS)
/* A relaxed atomic update of a word, of device scope. */
void __warpcc_check_update4(CheckedThread *thread, char *address, WarpccAccess code, char *base, WarpccOrigin origin);
/* Any access. Only for a write of up to 8 bytes does `value` mean anything. */
WarpccOrigin __warpcc_check_access(CheckedThread *thread, char *address, WarpccAccess code, char *base, uint64_t value,
                                   WarpccOrigin origin, size_t size);
/* A side whose access is 0 needs no check. */
void __warpcc_check_copy(CheckedThread *thread, char *to, WarpccAccess write_code, char *to_base, char *from,
                         WarpccAccess read_code, char *from_base, size_t size);
/* Before tex1Dfetch, and before any other read of a texture. */
WarpccOrigin __warpcc_check_fetch(CheckedThread *thread, WarpccAccess code, uint64_t texture, int32_t index);
void __warpcc_check_sample(CheckedThread *thread, WarpccAccess code, uint64_t texture);
/* An access that has failed an inline check against the bounds of its site's variable. */
void __warpcc_check_outside(CheckedThread *thread, uint32_t site, size_t offset, size_t size);
/* An index has left an array of `count` elements that is a part of something larger. */
void __warpcc_check_index(CheckedThread *thread, uint32_t site, int64_t index, uint64_t count);
/* A value whose origin is not 0 decides a branch or an address, or is printed. */
void __warpcc_check_use(CheckedThread *thread, WarpccOrigin origin);

/* At the end of a trip round a loop that may have left out a barrier, and before printf. */
void __warpcc_check_work(CheckedThread *thread, uint32_t site);
/* Before and after a barrier. */
void __warpcc_check_arrive(CheckedThread *thread, uint32_t site);
void __warpcc_check_resume(CheckedThread *thread);
/* Before and after a warp operation. The second returns the origin of a shuffle's result. */
void __warpcc_check_meet(CheckedThread *thread, uint32_t site, uint32_t mask, uint32_t source, WarpccOrigin origin);
WarpccOrigin __warpcc_check_part(CheckedThread *thread);

/* Before and after a call of malloc or free; after it, with site 0. */
void __warpcc_check_heap(CheckedThread *thread, uint32_t site);

void __warpcc_check_fence(CheckedThread *thread, uint32_t is_for_block);
/* Before an atomic or volatile write, and after such a read. */
void __warpcc_check_signal(CheckedThread *thread, const char *flag, size_t size);
void __warpcc_check_observe(CheckedThread *thread, const char *flag, size_t size);
/* The same for the word of the grid's barrier. */
void __warpcc_check_signal_grid(CheckedThread *thread, const char *flag, size_t size);
void __warpcc_check_observe_grid(CheckedThread *thread, const char *flag, size_t size);

/* For host code. */

void __warpcc_check_start(void);
/* Before a plain access or a write; after an atomic or volatile read. */
void __warpcc_check_host(const WarpccCheckTable *table, uint32_t site, char *address, size_t size);
/* Before a copy, for a side that is visibly host memory with `room` bytes from `address` on. */
void __warpcc_check_room(const WarpccCheckTable *table, uint32_t site, size_t room, size_t size);
/* The same for a side that may be a block of the host's heap, of which the second tells. */
void __warpcc_check_block(const WarpccCheckTable *table, uint32_t site, const void *start, size_t size);
void __warpcc_check_allocated(const void *start, size_t size);
/* Before a call of free. */
void __warpcc_check_free(const WarpccCheckTable *table, uint32_t site, const void *start);
/* Before an access to what stands in for a device variable, which the site names. */
void __warpcc_check_stand_in(const WarpccCheckTable *table, uint32_t site);
/* Names the site of a call that may allocate, free, submit work or go over a range. Site 0 follows the call. */
void __warpcc_check_call(const WarpccCheckTable *table, uint32_t site);

#endif
