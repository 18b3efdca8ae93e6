/* tasks.c: explicit tasks. clang fills in a record that is allocated here, and libgomp queues a pointer to it. */
#include "openmp/bridge.h"

#include <stdalign.h>
#include <string.h>

typedef struct KmpTask KmpTask;
typedef int32_t KmpRoutine(int32_t thread, KmpTask *task);

/* The start of clang's record. Private variables follow it. */
struct KmpTask {
    void *shared_variables;
    KmpRoutine *routine;
    int32_t part;
    KmpRoutine *destroy;
};

typedef struct {
    void *address;
    size_t size;
    uint8_t kind;
} KmpDependence;

enum { KMP_FINAL = 2, KMP_HAS_DESTRUCTORS = 8, KMP_DEPENDS_IN = 1 };
enum { KMP_GRAIN_SIZE = 1, KMP_TASK_COUNT = 2 };
enum { GOMP_FINAL = 2, GOMP_DEPENDS = 8 };

typedef struct {
    size_t size, shared_offset;
    int32_t flags;
    bool has_started;
    bool has_next_part; /* an untied task submits itself again at each point where it could move */
    alignas(BRIDGE_ALIGNMENT) KmpTask record;
} Task;

static Task *task_of(KmpTask *record) { return (Task *)((char *)record - offsetof(Task, record)); }

static void destroy(Task *task)
{
    if (task->flags & KMP_HAS_DESTRUCTORS)
        task->record.destroy(0, &task->record);
    free(task);
}

static void finish(Task *task)
{
    while (task->has_next_part) {
        task->has_next_part = false;
        task->record.routine(0, &task->record);
    }
    destroy(task);
}

static void run(void *data)
{
    Task *task = *(Task **)data;
    task->has_started = task->has_next_part = true;
    finish(task);
}

static void submit(KmpTask *record, bool may_defer, void **dependences)
{
    Task *task = task_of(record);
    /* NOLINTNEXTLINE(clang-analyzer-security.ArrayBound): every record was allocated as part of a Task */
    if (task->has_started) {
        task->has_next_part = true;
        return;
    }
    unsigned flags = (task->flags & KMP_FINAL ? GOMP_FINAL : 0) | (dependences ? GOMP_DEPENDS : 0);
    GOMP_task(run, (void *)&task, NULL, sizeof(Task *), alignof(Task *), may_defer, flags, dependences, 0, NULL);
}

/* libgomp's list: how many there are, how many of them write, the addresses written, the addresses read. */
static void **list_dependences(size_t count, const KmpDependence *dependences)
{
    void **list = (void **)bridge_allocate((2 + count) * sizeof *list);
    size_t writes = 0;
    size_t reads = 0;
    for (size_t i = 0; i < count; i++)
        list[2 + (dependences[i].kind == KMP_DEPENDS_IN ? count - ++reads : writes++)] = dependences[i].address;
    list[0] = (void *)count;
    list[1] = (void *)writes;
    return list;
}

ENTRY(KmpTask *, omp_task_alloc, int32_t flags, size_t record_size, size_t shared_size, KmpRoutine *routine)
{
    size_t shared_offset = bridge_round_up(offsetof(Task, record) + record_size);
    Task *task = bridge_allocate(shared_offset + shared_size);
    *task =
        (Task){shared_offset + shared_size, shared_offset, flags, .record = {(char *)task + shared_offset, routine}};
    return &task->record;
}

ENTRY(int32_t, omp_task, KmpTask *record)
{
    submit(record, true, NULL);
    return 0;
}

ENTRY(int32_t, omp_task_with_deps, KmpTask *record, int32_t count, const KmpDependence *dependences)
{
    void **list = list_dependences((size_t)count, dependences);
    submit(record, true, count ? list : NULL);
    free((void *)list);
    return 0;
}

ENTRY(void, omp_taskwait_deps_51, int32_t count, const KmpDependence *dependences)
{
    void **list = list_dependences((size_t)count, dependences);
    if (count)
        GOMP_taskwait_depend(list);
    free((void *)list);
}

/* A task whose `if` clause is false, which clang runs between these two calls. */
ENTRY(void, omp_task_begin_if0, KmpTask *record) { task_of(record)->has_started = true; }
ENTRY(void, omp_task_complete_if0, KmpTask *record) { finish(task_of(record)); }

ENTRY(int32_t, omp_taskwait)
{
    GOMP_taskwait();
    return 0;
}

ENTRY(int32_t, omp_taskyield)
{
    GOMP_taskyield();
    return 0;
}

ENTRY(void, taskgroup) { GOMP_taskgroup_start(); }
ENTRY(void, end_taskgroup) { GOMP_taskgroup_end(); }

static uint64_t count_tasks(uint64_t iterations, int32_t clause, uint64_t value)
{
    uint64_t count = clause == KMP_TASK_COUNT ? value : (uint64_t)omp_get_num_threads();
    if (clause == KMP_GRAIN_SIZE)
        count = iterations > value ? iterations / value : 1;
    return count < iterations ? count : iterations;
}

/* Each task is a copy of `pattern` with its own bounds; `first` and `last` point to the pattern's. */
ENTRY(void, taskloop, KmpTask *pattern, int32_t may_defer, const uint64_t *first, const uint64_t *last,
      UNUSED int64_t step, UNUSED int32_t has_no_group, int32_t clause, uint64_t value,
      void (*copy_privates)(KmpTask *to, KmpTask *from, int32_t is_last))
{
    Task *original = task_of(pattern);
    uint64_t iterations = *last - *first + 1;
    uint64_t count = count_tasks(iterations, clause, value);
    for (uint64_t i = 0, next = *first; i < count; i++) {
        Task *task = memcpy(bridge_allocate(original->size), original, original->size);
        task->record.shared_variables = (char *)task + task->shared_offset;
        *(uint64_t *)((char *)task + ((const char *)first - (char *)original)) = next;
        next += iterations / count + (i < iterations % count);
        *(uint64_t *)((char *)task + ((const char *)last - (char *)original)) = next - 1;
        if (copy_privates)
            copy_privates(&task->record, pattern, i + 1 == count);
        submit(&task->record, may_defer, NULL);
    }
    destroy(original);
}
