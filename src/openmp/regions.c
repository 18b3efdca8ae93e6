/* regions.c: parallel regions, and how their threads synchronise. */
#include "openmp/bridge.h"

#include <stdarg.h>

enum { MAX_SHARED_VARIABLES = 256 };

/* clang makes a region a function with a parameter for each variable that it uses. */
typedef void RegionBody(int32_t *thread, int32_t *rank, ...);

typedef struct {
    RegionBody *body;
    void *variables[MAX_SHARED_VARIABLES];
} Region;

/* What the next region asked for; 0 leaves it to libgomp. */
typedef struct {
    unsigned threads, binding;
} Clauses;

static _Thread_local Clauses clauses;

#define EACH_4(v) (v)[0], (v)[1], (v)[2], (v)[3]
#define EACH_16(v) EACH_4(v), EACH_4((v) + 4), EACH_4((v) + 8), EACH_4((v) + 12)
#define EACH_64(v) EACH_16(v), EACH_16((v) + 16), EACH_16((v) + 32), EACH_16((v) + 48)
#define EACH_256(v) EACH_64(v), EACH_64((v) + 64), EACH_64((v) + 128), EACH_64((v) + 192)

static void run_region(void *data)
{
    const Region *region = data;
    int32_t rank = omp_get_thread_num();
    SharedLoop outer = __warpcc_shared_loop;
    region->body(&rank, &rank, EACH_256(region->variables)); /* It ignores those that it has no parameter for. */
    __warpcc_shared_loop = outer;
}

void __kmpc_fork_call(void *location, int32_t count, RegionBody *body, ...);
void __kmpc_fork_call(UNUSED void *location, int32_t count, RegionBody *body, ...)
{
    if (count > MAX_SHARED_VARIABLES) {
        fprintf(stderr, "warpcc: error: an OpenMP region uses more than %d variables\n", MAX_SHARED_VARIABLES);
        abort();
    }
    Region region = {body};
    va_list variables;
    va_start(variables, body);
    for (int32_t i = 0; i < count; i++)
        region.variables[i] = va_arg(variables, void *);
    va_end(variables);
    Clauses asked = clauses;
    clauses = (Clauses){0};
    GOMP_parallel(run_region, &region, asked.threads, asked.binding);
}

int32_t __kmpc_global_thread_num(void *location);
int32_t __kmpc_global_thread_num(UNUSED void *location) { return 0; }

ENTRY(void, push_num_threads, int32_t count) { clauses.threads = (unsigned)count; }
ENTRY(void, push_proc_bind, int32_t binding) { clauses.binding = (unsigned)binding; }

/* Regions whose `if` clause is false, which clang runs between these two calls. */
typedef struct SerialRegion {
    struct SerialRegion *outer;
    SharedLoop outer_loop;
} SerialRegion;

static _Thread_local SerialRegion *serial_region;

ENTRY(void, serialized_parallel)
{
    SerialRegion *region = bridge_allocate(sizeof *region);
    *region = (SerialRegion){serial_region, __warpcc_shared_loop};
    serial_region = region;
    clauses = (Clauses){0};
    GOMP_parallel_start(NULL, NULL, 1);
}

ENTRY(void, end_serialized_parallel)
{
    GOMP_parallel_end();
    SerialRegion *region = serial_region;
    __warpcc_shared_loop = region->outer_loop;
    serial_region = region->outer;
    free(region);
}

ENTRY(void, barrier) { GOMP_barrier(); }
ENTRY(int32_t, master) { return omp_get_thread_num() == 0; }
ENTRY(void, end_master) {}
ENTRY(int32_t, masked, int32_t chosen) { return omp_get_thread_num() == chosen; }
ENTRY(void, end_masked) {}
ENTRY(int32_t, single) { return GOMP_single_start(); }
ENTRY(void, end_single) {}

void __kmpc_flush(void *location);
void __kmpc_flush(UNUSED void *location) { __atomic_thread_fence(__ATOMIC_SEQ_CST); }

/* libgomp broadcasts from a thread of its own choosing, so that one lends a place for the address of the values. */
ENTRY(void, copyprivate, UNUSED size_t size, void *values, void (*copy)(void *to, void *from), int32_t ran_single)
{
    void *own_place = NULL;
    void **place = (void **)GOMP_single_copy_start();
    if (!place) {
        place = &own_place;
        GOMP_single_copy_end((void *)place);
    }
    if (ran_single)
        *place = values;
    GOMP_barrier();
    if (!ran_single)
        copy(values, *place);
    GOMP_barrier();
}

/* clang's lock for critical sections with no name. They must exclude those in files that GCC compiled too. */
extern void *unnamed_lock __asm__(".gomp_critical_user_.var") __attribute__((weak));

ENTRY(void, critical, void **lock) { lock == &unnamed_lock ? GOMP_critical_start() : GOMP_critical_name_start(lock); }
ENTRY(void, end_critical, void **lock) { lock == &unnamed_lock ? GOMP_critical_end() : GOMP_critical_name_end(lock); }
ENTRY(void, critical_with_hint, void **lock, UNUSED uint32_t hint) { __kmpc_critical(location, thread, lock); }

/* Each thread adds its part to the result itself, under the lock; an answer of 1 tells it to. */
#define REDUCTION UNUSED int32_t count, UNUSED size_t size, UNUSED void *parts, UNUSED void *combine, void **lock

ENTRY(int32_t, reduce_nowait, REDUCTION)
{
    GOMP_critical_name_start(lock);
    return 1;
}

ENTRY(int32_t, reduce, REDUCTION) { return __kmpc_reduce_nowait(location, thread, count, size, parts, combine, lock); }
ENTRY(void, end_reduce_nowait, void **lock) { GOMP_critical_name_end(lock); }

ENTRY(void, end_reduce, void **lock)
{
    GOMP_critical_name_end(lock);
    GOMP_barrier();
}
