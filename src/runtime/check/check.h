/* check.h: what the rest of the runtime tells the checker. docs/checking.md describes the whole.
 * Each hook is called only while `is_checking`, which the first file built with --check turns on. Only a fork turns it
 * off, in the child. */
#ifndef WARPCC_RUNTIME_CHECK_H
#define WARPCC_RUNTIME_CHECK_H

#include "runtime/memory/ranges.h"
#include "runtime/schedule/queue.h"

extern bool is_checking;

#define IF_CHECKING(call) (__builtin_expect(is_checking, false) ? (call) : (void)0)

/* Memory */

void check_range_added(const Range *range);
/* `is_left_over` when a reset removes it. */
void check_range_removed(const Range *range, bool is_left_over);
/* Freed memory is not used again for a while. Each of these takes it over, and the first gives it back through the
 * second, which returns NULL when there is no more. */
void check_hold_chunk(Chunk *chunk);
Chunk *check_overdue_chunk(void);
void check_heap_taken(void *start, size_t size);
/* `block` came from malloc, and holds `start`. */
void check_hold_heap(void *start, void *block);

/* Calls that the runtime refuses */

/* Tells the checker why, if `condition` fails. */
#define REQUIRE_CHECKED(condition, finding) REQUIRE_VALID((condition) || (IF_CHECKING(finding), false))

bool check_was_freed(const void *pointer);
void check_bad_free(const void *pointer);
/* One side of a copy or fill does not fit in its allocation, or is in none though it should be. */
void check_bad_side(const void *start, size_t size, bool is_destination);

/* Order. The first three are called with the scheduler's lock held. */

/* `parent` is the kernel that submits it, if any. */
void check_submitted(Task *task, const Task *parent);
void check_started(Task *task);
void check_finished(Task *task);
/* The program now has the means to run work beside that of the legacy stream. */
void check_expect_overlap(void);
/* Before each node of a graph is submitted. */
void check_next_node(size_t position, uint64_t strangers);
/* The host has seen `goal` reached. */
void check_reached(const Goal *goal);
/* The kernel that the calling thread ran has been stopped. */
void check_stopped(void);

#endif
