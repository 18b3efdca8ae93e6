/* warpcc_shadow.h: shadow memory. Each word of device memory has a cell, which remembers up to three accesses.
 *
 * Workers use cells without a lock. A record is one indivisible word and always tells of a real access, so two workers
 * in one cell at the same instant can lose a race but never invent one.
 *
 * Kernels make the first stage of their checks themselves, so WARPCC_ABI_VERSION covers this file too. */
#ifndef WARPCC_SHADOW_H
#define WARPCC_SHADOW_H

#include "abi/warpcc_check.h"

#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

/* From the top: the block, numbered across all operations in the order of their starts; the thread's clock, which
 * rises when it synchronises; its rank; the manner of the access; whether it writes; and which bytes it touches.
 * So everything that certainly came before an access lies below some record. 0 is no access. */
typedef uint64_t Record;

enum { MANNER_SHIFT = 5, RANK_SHIFT = 7, WARP_SHIFT = 12, CLOCK_SHIFT = 17, BLOCK_SHIFT = 34 };

#define RECORD_BITS(low, end) (((Record)1 << ((end) - 1) << 1) - ((Record)1 << (low)))
#define RECORD_BYTES RECORD_BITS(0, 4)
#define RECORD_WRITES RECORD_BITS(4, MANNER_SHIFT)
#define RECORD_MANNER RECORD_BITS(MANNER_SHIFT, RANK_SHIFT)
#define RECORD_CLOCK RECORD_BITS(CLOCK_SHIFT, BLOCK_SHIFT)
#define RECORD_BLOCK RECORD_BITS(BLOCK_SHIFT, 64)
#define RECORD_WARP (RECORD_BLOCK | RECORD_BITS(WARP_SHIFT, CLOCK_SHIFT))
#define RECORD_THREAD (RECORD_BLOCK | RECORD_BITS(RANK_SHIFT, CLOCK_SHIFT))

/* A clock stops here. From then on, all of a block's accesses count as ordered with each other. */
enum { LAST_CLOCK = (1 << (BLOCK_SHIFT - CLOCK_SHIFT)) - 1 };

/* All but the first are strong: threads may use them to signal to each other. */
typedef enum { MANNER_PLAIN, MANNER_VOLATILE, MANNER_ATOMIC, MANNER_BLOCK_ATOMIC } Manner;

static inline Manner record_manner(Record record) { return (Manner)((record & RECORD_MANNER) >> MANNER_SHIFT); }
static inline uint32_t record_rank(Record record) { return (record & RECORD_BITS(0, CLOCK_SHIFT)) >> RANK_SHIFT; }
static inline uint32_t record_clock(Record record) { return (uint32_t)((record & RECORD_CLOCK) >> CLOCK_SHIFT); }
static inline bool records_share(Record a, Record b, Record part) { return !((a ^ b) & part); }

enum {
    CELL_BYTES = 4,
    CELL_SLOTS = 3,
    /* A cell's state is the set of its bytes that are known to be written, or this and the origin of its value. */
    STATE_UNDEFINED = 1 << 15,
};

/* The first slot is for writes. The others keep the two reads, or strong accesses, that lie furthest apart among the
 * lanes, warps and blocks: an access that barriers order with both is ordered with all the rest. */
typedef struct {
    _Atomic Record slots[CELL_SLOTS];
    uint16_t sites[CELL_SLOTS];
    _Atomic uint16_t state;
} Cell;

static inline Record cell_get(const Cell *cell, int slot)
{
    return atomic_load_explicit(&cell->slots[slot], memory_order_relaxed);
}

static inline void cell_put(Cell *cell, int slot, Record record, uint16_t site)
{
    cell->sites[slot] = site;
    atomic_store_explicit(&cell->slots[slot], record, memory_order_release);
}

static inline void cell_clear(Cell *cell, int slot)
{
    atomic_store_explicit(&cell->slots[slot], 0, memory_order_relaxed);
}

static inline uint16_t cell_state(const Cell *cell) { return atomic_load_explicit(&cell->state, memory_order_relaxed); }

static inline void cell_set_state(Cell *cell, uint16_t state)
{
    atomic_store_explicit(&cell->state, state, memory_order_relaxed);
}

/* The bytes of the word at `word` that lie between `start` and `end`. */
static inline unsigned bytes_within(const char *word, const char *start, const char *end)
{
    unsigned bytes = start > word ? RECORD_BYTES << (start - word) & RECORD_BYTES : RECORD_BYTES;
    return end - word < CELL_BYTES ? bytes & ((1U << (end - word)) - 1) : bytes;
}

static inline char *word_of(const char *address) { return (char *)address - (uintptr_t)address % CELL_BYTES; }

static inline uint32_t hash_of_word(const char *address, int bits)
{
    return (uint32_t)((uint64_t)((uintptr_t)address / CELL_BYTES) * 0x9e3779b97f4a7c15U >> (64 - bits));
}

/* Where a pointer last pointed. Checks that stay inside need look nothing up. */
typedef struct {
    uintptr_t start;
    uintptr_t cells;       /* where the cell of address 0 would be */
    uintptr_t tags;        /* the same for its tags; 0 if it has none, or VIEW_OF_INPUT */
    const Record *settled; /* its records below this come before the block's next accesses */
    size_t limits[4];      /* an access of 1, 2, 4 or 8 bytes fits at any offset below these */
} View;

/* Nothing can write an input during the launch, so reads of it need no record. */
enum { VIEW_OF_INPUT = 1, NO_TAG = UINT8_MAX + 1 };

/* How a CheckedThread starts. */
typedef struct {
    Record record;
    const View *views;
    uint32_t last_write;
    uint32_t tag; /* its reads of a word with this tag need no record either */
    bool has_met; /* its warp, since its last barrier */
} ThreadHead;

#endif
