/* warpcc_quick_checks.h: the first stage of a plain access's check, which is inlined into kernels. It settles an
 * access to memory that no other thread has lately used, or that many only read, and else changes nothing. */
#ifndef WARPCC_QUICK_CHECKS_H
#define WARPCC_QUICK_CHECKS_H

#include "abi/warpcc_shadow.h"

#define QUICK __attribute__((always_inline)) static inline
#define LIKELY(condition) __builtin_expect(!!(condition), true)
#define UNLIKELY(condition) __builtin_expect(!!(condition), false)

QUICK uintptr_t misalignment(const char *address, WarpccAccess code)
{
    return (uintptr_t)address & (uint8_t)(code >> 24);
}

/* Whether an access of 1, 2, 4 or 8 bytes is inside and aligned. */
QUICK bool view_holds(const View *view, const char *address, WarpccAccess code, size_t size)
{
    return LIKELY((uintptr_t)address - view->start < view->limits[__builtin_ctzll(size)]) &&
           LIKELY(!misalignment(address, code | (size - 1) << 24));
}

QUICK Cell *view_cell(const View *view, const char *address, size_t size)
{
    uintptr_t word = (uintptr_t)(size < CELL_BYTES ? word_of(address) : address);
    return (Cell *)(view->cells + word * (sizeof(Cell) / CELL_BYTES));
}

/* For a view that has tags. */
QUICK _Atomic uint8_t *view_tag(const View *view, const char *address)
{
    return (_Atomic uint8_t *)(view->tags + (uintptr_t)address / CELL_BYTES);
}

QUICK Record bytes_of(const char *address, size_t size)
{
    return size >= CELL_BYTES ? RECORD_BYTES : ((1U << size) - 1) << (uintptr_t)address % CELL_BYTES;
}

QUICK bool holds_poison(const char *address, size_t size)
{
    uint32_t poison = WARPCC_POISON >> 8 * ((uintptr_t)address % CELL_BYTES);
    typedef uint16_t __attribute__((may_alias)) Half;
    typedef uint32_t __attribute__((may_alias)) Word;
    return UNLIKELY(size == 1              ? *address == (char)poison
                    : size == sizeof(Half) ? *(const Half *)address == (Half)poison
                                           : *(const Word *)address == WARPCC_POISON);
}

QUICK bool may_be_unwritten(const Cell *cell, const char *address, size_t size)
{
    unsigned state = cell_state(cell);
    return UNLIKELY(state & STATE_UNDEFINED) || (holds_poison(address, size) && state != RECORD_BYTES);
}

QUICK void cell_overwrite(Cell *cell, Record write, uint16_t site)
{
    cell_put(cell, 0, write, site);
    cell_clear(cell, 1);
    cell_clear(cell, 2);
    cell_set_state(cell, RECORD_BYTES);
}

/* `own` is a thread's record, with no access in it. */
QUICK bool is_own_or_settled(Record record, Record own, Record settled)
{
    return LIKELY(record < settled) || LIKELY(record - own < (Record)1 << RANK_SHIFT);
}

QUICK bool is_private(const Cell *cell, Record own, Record settled)
{
    return is_own_or_settled(cell_get(cell, 0), own, settled) && is_own_or_settled(cell_get(cell, 1), own, settled) &&
           LIKELY(cell_get(cell, 2) < settled);
}

/* Takes a slot that is settled, or that holds the same access to other bytes. */
QUICK bool cell_add(Cell *cell, int slot, Record access, Record settled, uint16_t site)
{
    Record old = cell_get(cell, slot);
    if (old >= settled) {
        if (UNLIKELY((old ^ access) > RECORD_BYTES) || ((old ^ access) && cell->sites[slot] != site))
            return false;
        access |= old;
    }
    cell_put(cell, slot, access, site);
    return true;
}

QUICK bool has_only_reads(const Cell *cell, Record settled)
{
    return LIKELY(cell_get(cell, 0) < settled) && LIKELY(!((cell_get(cell, 1) | cell_get(cell, 2)) & RECORD_WRITES));
}

/* For a word of shared memory that has been used twice since the last barrier: whether one more read says nothing new.
 */
QUICK bool adds_nothing(const ThreadHead *thread, const Cell *cell, Record settled)
{
    Record near = cell_get(cell, 1), far = cell_get(cell, 2);
    return LIKELY(near >= settled) && has_only_reads(cell, settled) && LIKELY(thread->tag != NO_TAG) &&
           (LIKELY(!records_share(near, far, RECORD_WARP)) ||
            (records_share(thread->record, far, RECORD_WARP) && !thread->has_met));
}

/* For an access that `view` holds. One of two words is remembered in the first alone. */
QUICK bool reads_quickly(const ThreadHead *thread, const View *view, const char *address, uint16_t site, size_t size)
{
    if (LIKELY(view->tags == VIEW_OF_INPUT))
        return !holds_poison(address, size);
    if (size >= CELL_BYTES && view->tags &&
        atomic_load_explicit(view_tag(view, address), memory_order_relaxed) == thread->tag)
        return true;
    Cell *cell = view_cell(view, address, size);
    Record own = thread->record, settled = *view->settled, write = cell_get(cell, 0);
    if (may_be_unwritten(cell, address, size))
        return false;
    if (cell_get(cell, 2) >= settled)
        return size >= CELL_BYTES && !view->tags && adds_nothing(thread, cell, settled) &&
               (size == CELL_BYTES || has_only_reads(cell + 1, settled));
    /* Whatever races with this read races with the thread's own write too. */
    if (write == (own | RECORD_WRITES | RECORD_BYTES) && (size <= CELL_BYTES || cell_get(cell + 1, 0) == write))
        return true;
    return is_own_or_settled(write, own, settled) && (size <= CELL_BYTES || is_private(cell + 1, own, settled)) &&
           cell_add(cell, 1, own | bytes_of(address, size), settled, site);
}

/* For an access that `view` holds, of a defined value. */
QUICK bool writes_quickly(const ThreadHead *thread, const View *view, const char *address, uint16_t site, size_t size)
{
    Cell *cell = view_cell(view, address, size);
    Record own = thread->record, settled = *view->settled, bytes = bytes_of(address, size);
    if (!is_private(cell, own, settled) || (size > CELL_BYTES && !is_private(cell + 1, own, settled)))
        return false;
    own |= RECORD_WRITES | bytes;
    for (size_t i = 0; i < size / CELL_BYTES; i++)
        cell_overwrite(cell + i, own, site);
    if (size >= CELL_BYTES)
        return true;
    unsigned state = cell_state(cell);
    if (UNLIKELY(state & STATE_UNDEFINED) || !cell_add(cell, 0, own, settled, site))
        return false;
    if (bytes & ~state)
        atomic_fetch_or_explicit(&cell->state, (uint16_t)bytes, memory_order_relaxed);
    return true;
}

#endif
