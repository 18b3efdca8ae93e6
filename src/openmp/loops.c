/* loops.c: loops and sections that a team shares. clang numbers their iterations from 0, in steps of 1. */
#include "openmp/bridge.h"

_Thread_local SharedLoop __warpcc_shared_loop;

/* clang's schedules, and the bits that it adds to them. */
enum {
    KMP_STATIC_CHUNKED = 33,
    KMP_STATIC = 34,
    KMP_DYNAMIC = 35,
    KMP_GUIDED = 36,
    KMP_RUNTIME = 37,
    KMP_ORDERED = 32, /* added to one of those */
    KMP_FIRST_ORDERED = KMP_STATIC_CHUNKED + KMP_ORDERED,
    KMP_MODIFIERS = 3 << 29,
};

enum { GOMP_RUNTIME, GOMP_STATIC, GOMP_DYNAMIC, GOMP_GUIDED };

typedef struct {
    Iteration first, last, stride; /* first > last if there is nothing to do */
    bool has_final_iteration;
} Share;

static Share static_share(int32_t schedule, Iteration count, Iteration chunk)
{
    Iteration rank = (Iteration)omp_get_thread_num();
    Iteration team = (Iteration)omp_get_num_threads();
    if ((schedule & ~KMP_MODIFIERS) != KMP_STATIC) {
        chunk = chunk < count ? chunk : count;
        Iteration chunks = chunk ? (count - 1) / chunk + 1 : 0;
        Iteration first = rank < chunks ? rank * chunk : count;
        return (Share){first, first + chunk - 1, (team < chunks ? team : chunks) * chunk, rank == (chunks - 1) % team};
    }
    Iteration length = count / team + (rank < count % team);
    Iteration first = rank * (count / team) + (rank < count % team ? rank : count % team);
    return (Share){first, first + length - 1, count, length && first + length == count};
}

static long gomp_schedule(int32_t schedule)
{
    switch (schedule) {
    case KMP_DYNAMIC: return GOMP_DYNAMIC;
    case KMP_GUIDED: return GOMP_GUIDED;
    case KMP_RUNTIME: return GOMP_RUNTIME;
    default: return GOMP_STATIC;
    }
}

static void start_loop(int32_t schedule, Iteration count, Iteration chunk)
{
    SharedLoop *loop = &__warpcc_shared_loop;
    schedule &= ~KMP_MODIFIERS;
    *loop = (SharedLoop){count, .is_ordered = schedule >= KMP_FIRST_ORDERED, .is_fresh = true};
    schedule -= loop->is_ordered ? KMP_ORDERED : 0;
    GompLoopStart *start = loop->is_ordered ? GOMP_loop_ull_ordered_start : GOMP_loop_ull_start;
    loop->has_chunk = start(true, 0, count, 1, gomp_schedule(schedule), schedule == KMP_STATIC ? 0 : chunk,
                            &loop->begin, &loop->end, NULL, NULL);
}

static bool next_share(Share *share)
{
    SharedLoop *loop = &__warpcc_shared_loop;
    GompLoopNext *next = loop->is_ordered ? GOMP_loop_ull_ordered_runtime_next : GOMP_loop_ull_runtime_next;
    bool has_chunk = loop->is_fresh ? loop->has_chunk : next(&loop->begin, &loop->end);
    loop->is_fresh = false;
    if (has_chunk)
        *share = (Share){loop->begin, loop->end - 1, 1, loop->end == loop->count};
    else
        GOMP_loop_end_nowait();
    return has_chunk;
}

#define SHARE(Index) int32_t *has_final_iteration, Index *first, Index *last, Index *stride
#define STORE(Index, share)                                                                                            \
    (*has_final_iteration = (share).has_final_iteration, *first = (Index)(share).first, *last = (Index)(share).last,   \
     *stride = (Index)(share).stride)

/* clang has a set of entry points for each type of index. */
#define LOOP_ENTRIES(suffix, Index)                                                                                    \
    ENTRY(void, for_static_init_##suffix, int32_t schedule, SHARE(Index), UNUSED Index step, Index chunk)              \
    {                                                                                                                  \
        Share share = static_share(schedule, (Iteration) * last + 1, (Iteration)chunk);                                \
        STORE(Index, share);                                                                                           \
    }                                                                                                                  \
    ENTRY(void, dispatch_init_##suffix, int32_t schedule, UNUSED Index first, Index last, UNUSED Index step,           \
          Index chunk)                                                                                                 \
    {                                                                                                                  \
        start_loop(schedule, (Iteration)last + 1, (Iteration)chunk);                                                   \
    }                                                                                                                  \
    ENTRY(int32_t, dispatch_next_##suffix, SHARE(Index))                                                               \
    {                                                                                                                  \
        Share share;                                                                                                   \
        if (!next_share(&share))                                                                                       \
            return 0;                                                                                                  \
        STORE(Index, share);                                                                                           \
        return 1;                                                                                                      \
    }                                                                                                                  \
    ENTRY(void, dispatch_fini_##suffix) {}

LOOP_ENTRIES(4, int32_t)
LOOP_ENTRIES(4u, uint32_t)
LOOP_ENTRIES(8, int64_t)
LOOP_ENTRIES(8u, uint64_t)

ENTRY(void, for_static_fini) {}
ENTRY(void, dispatch_deinit) {}
ENTRY(void, ordered) { GOMP_ordered_start(); }
ENTRY(void, end_ordered) { GOMP_ordered_end(); }
