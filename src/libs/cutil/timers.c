/* timers.c: a timer's name is its place in a table, counted from 1. Any thread may use any timer. */
#include "libs/cutil/common.h"
#include "libs/cutil/system.h"

/* Times are in milliseconds. */
typedef struct {
    bool exists, is_running;
    double started, total;
    unsigned intervals;
} Timer;

static Timer *timers;
static unsigned capacity;
static unsigned first_unused; /* No timer before it is free. */

static bool grow(void)
{
    unsigned larger = capacity ? 2 * capacity : 16;
    Timer *table = warpcc_cut_allocate(larger, sizeof *table);
    if (!table)
        return false;
    for (unsigned i = 0; i < capacity; i++)
        table[i] = timers[i];
    free(timers);
    timers = table;
    capacity = larger;
    return true;
}

CUTBoolean cutCreateTimer(unsigned *timer)
{
    warpcc_cut_lock();
    while (first_unused < capacity && timers[first_unused].exists)
        first_unused++;
    bool has_room = first_unused < capacity || grow();
    if (has_room)
        timers[first_unused] = (Timer){.exists = true};
    *timer = has_room ? first_unused + 1 : 0;
    warpcc_cut_unlock();
    return has_room ? CUTTrue : CUTFalse;
}

/* Applies `change`, unless it is NULL, and returns a copy of the timer as it was before. */
static Timer visit(unsigned name, void (*change)(Timer *))
{
    warpcc_cut_lock();
    Timer before = name >= 1 && name <= capacity ? timers[name - 1] : (Timer){0};
    if (before.exists && change)
        change(&timers[name - 1]);
    warpcc_cut_unlock();
    if (!before.exists)
        warpcc_cut_fail("there is no timer %u", name);
    return before;
}

static void discard(Timer *timer)
{
    timer->exists = false;
    if (timer < timers + first_unused)
        first_unused = (unsigned)(timer - timers);
}

static void start(Timer *timer)
{
    timer->is_running = true;
    timer->started = warpcc_cut_milliseconds();
}

static void stop(Timer *timer)
{
    if (!timer->is_running)
        return;
    timer->is_running = false;
    timer->total += warpcc_cut_milliseconds() - timer->started;
    timer->intervals++;
}

static void reset(Timer *timer)
{
    *timer = (Timer){.exists = true, .is_running = timer->is_running, .started = warpcc_cut_milliseconds()};
}

CUTBoolean cutDeleteTimer(unsigned timer) { return visit(timer, discard).exists; }

CUTBoolean cutStartTimer(unsigned timer) { return visit(timer, start).exists; }

CUTBoolean cutStopTimer(unsigned timer) { return visit(timer, stop).exists; }

CUTBoolean cutResetTimer(unsigned timer) { return visit(timer, reset).exists; }

float cutGetTimerValue(unsigned timer)
{
    Timer copy = visit(timer, NULL);
    stop(&copy);
    return copy.exists ? (float)copy.total : 0;
}

float cutGetAverageTimerValue(unsigned timer)
{
    Timer copy = visit(timer, NULL);
    return copy.exists && copy.intervals ? (float)(copy.total / copy.intervals) : 0;
}
