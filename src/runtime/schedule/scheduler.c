#include "runtime/schedule/scheduler.h"

#include "runtime/check/check.h"
#include "runtime/engine/engine.h"
#include "runtime/os/lock.h"
#include "runtime/os/tools.h"
#include "runtime/schedule/joining.h"
#include "runtime/schedule/solitude.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/queue.h>

#define OFFER_GRACE (1 * MICROSECONDS)  /* how long lookers leave an offer alone */
#define YIELD_PERIOD (8 * MICROSECONDS) /* how often they let a thread that shares their core run */
#define LOOK_LIMIT (200 * MICROSECONDS) /* how long they look when nothing happens */
#define CONTENTION_MEMORY (100 * MILLISECONDS)
#define SURPLUS_LIFE (1000 * MILLISECONDS)
#define LONG_NAP (200 * MILLISECONDS) /* how soon a waiter learns that no worker could be started */
#define SHORT_NAP (1 * MILLISECONDS)  /* and how often it then tries again */

enum {
    MAX_QUEUE_DEPTH = 4096,
    MAX_RECRUITS = 4, /* at a time; each then recruits more */
    MIN_WORKER_LIMIT = 2048,
    MAX_WAKES = 8,
    MAX_NOTED_RUNNERS = 8,
    MAX_LOOKS = 16, /* by a host thread that finds only offers which it may not take */
};

typedef enum { MEMBER_AWAKE, MEMBER_ASLEEP, MEMBER_DONE } MemberState;

/* A worker, or a host thread for as long as it waits. */
typedef struct Member {
    _Alignas(CPU_SHARING_BYTES) _Atomic uint32_t state;
    const Goal *goal; /* NULL for a worker */
    LIST_ENTRY(Member) link;
} Member;

static struct {
    _Alignas(CPU_SHARING_BYTES) Lock lock;
    uint32_t awake;   /* members that use a core, not counting those that stand aside */
    uint32_t looking; /* those of them that have no task */
    uint32_t workers;
    uint32_t wake_count;
    uint32_t shareable_launches;
    bool is_closing; /* idle workers end */
    LIST_HEAD(, Member) sleeping_workers, waiters;
    _Atomic uint32_t *wakes[MAX_WAKES]; /* system calls put off until the lock is released */
    Joining joining;
} pool;

/* What lookers watch, away from the lock's cache line. */
static struct {
    _Alignas(CPU_SHARING_BYTES) _Atomic uint64_t
        offer; /* the best one's serial number * MAX_NOTED_RUNNERS + its runners, or 0 */
    _Atomic JoinDelay delay;
    _Atomic bool crowded;
    _Atomic bool lacks_workers; /* the last one could not be started */
    _Atomic uint32_t aside;
} notice;

static _Thread_local bool stands_aside;

static void *work(void *unused);

static void wake_later(Member *member, MemberState state)
{
    bool asleep = atomic_load_explicit(&member->state, memory_order_relaxed) == MEMBER_ASLEEP;
    atomic_store_explicit(&member->state, state, memory_order_release);
    if (asleep && pool.wake_count < MAX_WAKES)
        pool.wakes[pool.wake_count++] = &member->state;
    else if (asleep)
        os_wake(&member->state);
}

/* Sees that an offer has lookers. Returns how many workers must be started for that. */
static uint32_t recruit(const Task *offer)
{
    uint32_t cores = settings()->cores, started = 0;
    uint32_t wanted = offer->runners ? (uint32_t)least(offer->vacancies, MAX_RECRUITS) : 1;
    /* Enough for every block that the occupancy calls say can run at once, and for many more. */
    uint32_t limit = MIN_WORKER_LIMIT + cores * MULTIPROCESSOR_BLOCKS;
    for (; pool.looking < wanted && pool.awake < cores; pool.looking++, pool.awake++) {
        Member *sleeper = LIST_FIRST(&pool.sleeping_workers);
        if (sleeper) {
            LIST_REMOVE(sleeper, link);
            wake_later(sleeper, MEMBER_AWAKE);
        } else if (pool.workers < limit) {
            pool.workers++;
            started++;
        } else {
            break;
        }
    }
    return started;
}

/* Valgrind takes the thread-local storage of a thread that outlives main for a leak. */
static void dismiss_workers(void)
{
    enum { MOST_TRIES = 20 };
    _Atomic uint32_t unchanged = 0;
    for (uint32_t tries = 0, left = 1; left && tries < MOST_TRIES; tries++) {
        lock_acquire(&pool.lock);
        pool.is_closing = true;
        left = pool.workers;
        for (Member *sleeper = LIST_FIRST(&pool.sleeping_workers); sleeper; sleeper = LIST_NEXT(sleeper, link))
            os_wake(&sleeper->state);
        lock_release(&pool.lock);
        os_sleep_on(&unchanged, 0, 50 * MILLISECONDS);
    }
}

static void start_worker(void)
{
    static _Atomic bool reported, dismisses;
    if (tools_have_valgrind() && !atomic_exchange(&dismisses, true))
        atexit(dismiss_workers);
    bool started = os_start_thread(work, NULL);
    notice.lacks_workers = !started;
    if (started)
        return;
    if (!atomic_exchange(&reported, true))
        fputs("warpcc: the system allows no more threads; kernels that wait for each other may hang\n", stderr);
    lock_acquire(&pool.lock);
    pool.workers--, pool.awake--, pool.looking--;
    lock_release(&pool.lock);
}

/* Lookers come the sooner, the more runners they see. */
static uint64_t noted_runners(const Task *offer)
{
    bool is_long = offer->work.kind == WORK_LAUNCH && offer->work.launch.has_long_blocks;
    return is_long ? MAX_NOTED_RUNNERS - 1 : least(offer->runners, MAX_NOTED_RUNNERS - 1);
}

/* Every change ends here, so no offer is ever left with a free core and nobody looking. */
static void publish_and_unlock(void)
{
    const Task *offer = queue_best_offer(NULL);
    uint32_t starts = offer ? recruit(offer) : 0;
    uint64_t noted = offer ? offer->serial * MAX_NOTED_RUNNERS + noted_runners(offer) : 0;
    bool crowded = pool.awake > settings()->cores;
    if (atomic_load_explicit(&notice.offer, memory_order_relaxed) != noted)
        atomic_store_explicit(&notice.offer, noted, memory_order_relaxed);
    if (atomic_load_explicit(&notice.crowded, memory_order_relaxed) != crowded)
        atomic_store_explicit(&notice.crowded, crowded, memory_order_relaxed);

    _Atomic uint32_t *wakes[MAX_WAKES];
    uint32_t wake_count = 0;
    while (pool.wake_count)
        wakes[wake_count++] = pool.wakes[--pool.wake_count];
    lock_release(&pool.lock);
    while (wake_count)
        os_wake(wakes[--wake_count]);
    while (starts--)
        start_worker();
}

static void release_waiters(void)
{
    for (Member *waiter = LIST_FIRST(&pool.waiters), *next; waiter; waiter = next) {
        next = LIST_NEXT(waiter, link);
        if (queue_reached(waiter->goal)) {
            LIST_REMOVE(waiter, link);
            wake_later(waiter, MEMBER_DONE);
        }
    }
}

static void stand_aside(void)
{
    stands_aside = true;
    notice.aside++;
    pool.awake--;
}

static void come_back(void)
{
    stands_aside = false;
    notice.aside--;
    pool.awake++;
}

/* Like look and the two kinds of sleep, this is entered and left with the lock held. */
static void take_part(Task *task)
{
    pool.looking--;
    bool is_launch = task->work.kind == WORK_LAUNCH;
    if (task->runners++ == 0 && is_launch) {
        solitude_add_launch();
        if (task->vacancies > 1 && ++pool.shareable_launches % JOINING_BATCH == 0)
            atomic_store_explicit(&notice.delay, joining_next_batch(&pool.joining, os_nanoseconds()),
                                  memory_order_relaxed);
    }
    if (--task->vacancies == 0)
        task->state = TASK_CLAIMED;
    publish_and_unlock();
    solitude_respect();
    bool exhausted = task_run(task);

    lock_acquire(&pool.lock);
    pool.looking++;
    if (stands_aside)
        come_back();
    if (exhausted)
        task->state = TASK_CLAIMED;
    if (--task->runners == 0 && is_launch)
        solitude_remove_launch();
    if (task->runners == 0 && task->state == TASK_CLAIMED) {
        queue_retire(task);
        release_waiters();
    }
}

/* On a busy machine a yield costs a whole time slice, while a sleeper is woken at once. So a host thread that has just
 * paid that returns false, to sleep instead. */
static bool share_core(const Member *self, uint64_t now)
{
    static _Thread_local uint64_t contended_until;
    if (self->goal && now < contended_until)
        return false;
    os_yield();
    if (os_nanoseconds() - now >= LOOK_LIMIT)
        contended_until = now + CONTENTION_MEMORY;
    return true;
}

/* Help costs a short task more than it gives, so helpers come one by one, ever faster as the task proves long. */
static uint64_t grace_of(uint64_t offer)
{
    static const uint64_t first_helper[] = {
        [JOIN_AT_ONCE] = 0, [JOIN_SOON] = 3 * MICROSECONDS, [JOIN_LATE] = 48 * MICROSECONDS};
    uint64_t runners = offer % MAX_NOTED_RUNNERS;
    JoinDelay delay = notice.delay;
    /* A launch that has outlasted the longest delay is not short. */
    delay = runners > 1 && delay == JOIN_LATE ? JOIN_SOON : delay;
    return runners ? first_helper[delay] / runners / runners : OFFER_GRACE;
}

/* Spins until there is a reason to decide anew. Returns false if nothing happened for too long. */
static bool look(const Member *self)
{
    publish_and_unlock();
    uint64_t seen = 0, seen_at = os_nanoseconds(), yielded_at = seen_at;
    bool patient = true;
    while (patient && self->state != MEMBER_DONE && (self->goal || !notice.crowded)) {
        for (int i = 0; i < 4; i++)
            cpu_relax();
        uint64_t now = os_nanoseconds(), offer = notice.offer;
        if (offer != seen) {
            seen = offer;
            seen_at = now;
        } else if (!offer) {
            patient = now - seen_at < LOOK_LIMIT;
        } else if (now - seen_at >= grace_of(offer) && lock_try(&pool.lock)) {
            return true;
        }
        if (now - yielded_at >= YIELD_PERIOD) {
            patient &= share_core(self, now);
            yielded_at = now;
        }
    }
    lock_acquire(&pool.lock);
    return patient;
}

static void give_up_core(Member *self)
{
    pool.awake--;
    pool.looking--;
    self->state = MEMBER_ASLEEP;
}

/* Returns false if this worker is no longer needed. */
static bool sleep_until_recruited(Member *self)
{
    give_up_core(self);
    LIST_INSERT_HEAD(&pool.sleeping_workers, self, link);
    for (uint64_t since = os_nanoseconds(); self->state == MEMBER_ASLEEP;) {
        bool surplus = pool.workers > settings()->cores;
        if (pool.is_closing || (surplus && os_nanoseconds() - since >= SURPLUS_LIFE)) {
            LIST_REMOVE(self, link);
            return false;
        }
        publish_and_unlock();
        os_sleep_on(&self->state, MEMBER_ASLEEP, surplus ? SURPLUS_LIFE : 0);
        lock_acquire(&pool.lock);
    }
    return true;
}

static void *work(void *unused)
{
    Member self = {.state = MEMBER_AWAKE};
    uint32_t cores = settings()->cores;
    tools_ignore_thread();
    lock_acquire(&pool.lock);
    for (bool patient = true;;) {
        Task *task = pool.awake <= cores ? queue_best_offer(NULL) : NULL;
        if (task) {
            take_part(task);
            patient = true;
        } else if (patient && pool.awake <= cores && pool.looking < cores) { /* one core stays free for the host */
            patient = look(&self);
        } else if (!(patient = sleep_until_recruited(&self))) {
            break;
        }
    }
    pool.workers--;
    publish_and_unlock();
    tools_watch_thread();
    return unused;
}

/* For a host thread that counts as awake: work that no other thread can come for. */
static Task *orphaned_offer(void)
{
    bool is_alone = notice.lacks_workers && pool.awake == 1 && !LIST_FIRST(&pool.sleeping_workers);
    return is_alone ? queue_best_offer(NULL) : NULL;
}

/* Entered with the lock held. Returns true without it, or false with it if workers are lacking. */
static bool sleep_until_released(Member *self)
{
    publish_and_unlock();
    while (self->state == MEMBER_ASLEEP) {
        os_sleep_on(&self->state, MEMBER_ASLEEP, notice.lacks_workers ? SHORT_NAP : LONG_NAP);
        if (self->state == MEMBER_ASLEEP && notice.lacks_workers) {
            lock_acquire(&pool.lock);
            return false;
        }
    }
    return true;
}

static void wait_and_unlock(const Goal *goal)
{
    if (queue_reached(goal)) {
        publish_and_unlock();
        return;
    }
    Member self = {.state = MEMBER_AWAKE, .goal = goal};
    LIST_INSERT_HEAD(&pool.waiters, &self, link);
    pool.awake++;
    pool.looking++;
    for (uint32_t looks_left = MAX_LOOKS; self.state != MEMBER_DONE;) {
        /* Workers that only look make way for a host thread, and a task that nobody runs is taken in any case. */
        bool has_core = pool.awake - pool.looking < settings()->cores;
        Task *task = queue_best_offer(goal);
        task = task ? task : orphaned_offer();
        if (task && (has_core || !task->runners)) {
            take_part(task);
            looks_left = MAX_LOOKS;
        } else if (looks_left && has_core && (pool.looking > 1 || !queue_best_offer(NULL))) {
            looks_left = look(&self) ? looks_left - 1 : 0;
        } else {
            give_up_core(&self);
            if (sleep_until_released(&self))
                return; // NOLINT(clang-analyzer-core.StackAddressEscape): release_waiters has unlinked it
            pool.awake++;
            pool.looking++;
            self.state = self.state == MEMBER_DONE ? MEMBER_DONE : MEMBER_AWAKE;
        }
    }
    pool.awake--;
    pool.looking--;
    publish_and_unlock();
}

static Goal room_in(const Queue *queue)
{
    return (Goal){.queue = queue, .serial = queue->first->serial + MAX_QUEUE_DEPTH / 2};
}

bool scheduler_submit(Queue *queue, const Work *work, bool wait)
{
    lock_acquire(&pool.lock);
    uint64_t serial = queue_push(queue, work);
    if (wait || queue->depth >= MAX_QUEUE_DEPTH) {
        Goal goal = wait ? (Goal){.queue = queue, .serial = serial} : room_in(queue);
        wait_and_unlock(&goal);
        if (wait)
            IF_CHECKING(check_reached(&goal));
    } else {
        publish_and_unlock();
    }
    return serial;
}

bool scheduler_enter(Queue *queue, Task *place)
{
    lock_acquire(&pool.lock);
    bool entered = queue_enter(queue, place);
    lock_release(&pool.lock);
    return entered;
}

void scheduler_leave(Task *place)
{
    lock_acquire(&pool.lock);
    bool is_followed = queue_last_serial() != place->serial || LIST_FIRST(&pool.waiters);
    queue_leave(place);
    if (is_followed) {
        release_waiters();
        publish_and_unlock();
    } else {
        lock_release(&pool.lock);
    }
}

void scheduler_wait(Goal goal)
{
    lock_acquire(&pool.lock);
    goal.serial = least(goal.serial, queue_last_serial());
    wait_and_unlock(&goal);
    IF_CHECKING(check_reached(&goal));
}

bool scheduler_reached(Goal goal)
{
    lock_acquire(&pool.lock);
    bool reached = queue_reached(&goal);
    lock_release(&pool.lock);
    return reached;
}

/* Only a thread that keeps asking does this, as the work might wait for what that thread does next. */
static void stand_in_for_workers(void)
{
    enum { POLLS_PER_TASK = 256 };
    static _Thread_local uint32_t polls;
    if (++polls % POLLS_PER_TASK)
        return;
    lock_acquire(&pool.lock);
    pool.awake++;
    pool.looking++;
    Task *task = orphaned_offer();
    if (task)
        take_part(task);
    pool.awake--;
    pool.looking--;
    publish_and_unlock();
}

bool scheduler_poll(Goal goal)
{
    if (scheduler_reached(goal)) {
        IF_CHECKING(check_reached(&goal));
        return true;
    }
    if (notice.lacks_workers)
        stand_in_for_workers();
    os_yield();
    return false;
}

void scheduler_yield(void)
{
    if (notice.lacks_workers && lock_try(&pool.lock))
        publish_and_unlock(); /* which tries again to start them */
    os_yield();
}

Mark scheduler_read_mark(const Mark *mark)
{
    lock_acquire(&pool.lock);
    Mark copy = *mark;
    lock_release(&pool.lock);
    return copy;
}

void scheduler_clear_mark(Mark *mark)
{
    lock_acquire(&pool.lock);
    *mark = (Mark){0};
    lock_release(&pool.lock);
}

void scheduler_step_aside(Task *task)
{
    lock_acquire(&pool.lock);
    queue_start_children(task);
    stand_aside();
    publish_and_unlock();
}

/* A thread in the middle of a block cannot run another, so it lends its core. Entered and left with the lock held. */
static void wait_aside(Task *parent, Goal goal)
{
    queue_start_children(parent);
    if (queue_reached(&goal))
        return;
    Member self = {.state = MEMBER_ASLEEP, .goal = &goal};
    LIST_INSERT_HEAD(&pool.waiters, &self, link);
    bool had_core = !stands_aside;
    if (had_core)
        stand_aside();
    engine_pause();
    while (!sleep_until_released(&self))
        continue;
    engine_resume();
    lock_acquire(&pool.lock);
    if (had_core)
        come_back();
} // NOLINT(clang-analyzer-core.StackAddressEscape): release_waiters has unlinked it

Point scheduler_submit_child(Task *parent, uint32_t lane, const Work *work)
{
    lock_acquire(&pool.lock);
    Point point = queue_push_child(parent, lane, work);
    if (point.queue && lane != TAIL_LANE && point.queue->depth >= MAX_QUEUE_DEPTH)
        wait_aside(parent, room_in(point.queue));
    publish_and_unlock();
    return point;
}

void scheduler_await_children(Task *parent)
{
    lock_acquire(&pool.lock);
    uint64_t serial = queue_last_serial();
    for (uint32_t lane = 0; lane < MAX_LANES && parent->family; lane++)
        wait_aside(parent, (Goal){.queue = &parent->family->lanes[lane], .serial = serial});
    queue_take_turn(parent);
    publish_and_unlock();
}

bool scheduler_stands_aside(void) { return stands_aside; }

uint32_t scheduler_count_aside(void) { return notice.aside; }

void scheduler_abandon_all(void)
{
    memset(&pool, 0, sizeof pool);
    queue_abandon_all();
}
