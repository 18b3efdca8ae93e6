#include "harness.h"

#include <multithreading.h>

#include <unistd.h>

static void time_a_pause(unsigned timer)
{
    CHECK(cutStartTimer(timer));
    usleep(2000);
    CHECK(cutStopTimer(timer));
}

static void test_one_timer(void)
{
    unsigned timer = 0;
    CHECK(cutCreateTimer(&timer) && timer != 0);
    CHECK(cutStopTimer(timer) && cutGetTimerValue(timer) == 0 && cutGetAverageTimerValue(timer) == 0);
    time_a_pause(timer);
    time_a_pause(timer);
    float total = cutGetTimerValue(timer);
    CHECK(total >= 4 && cutGetTimerValue(timer) == total && cutGetAverageTimerValue(timer) == total / 2);

    CHECK(cutStartTimer(timer));
    usleep(2000);
    CHECK(cutGetTimerValue(timer) > total + 1 && cutGetAverageTimerValue(timer) == total / 2);
    CHECK(cutResetTimer(timer) && cutGetAverageTimerValue(timer) == 0);
    usleep(2000);
    CHECK(cutGetTimerValue(timer) >= 2);
    CHECK(cutStopTimer(timer) && cutResetTimer(timer) && cutGetTimerValue(timer) == 0);

    CHECK(cutDeleteTimer(timer));
    REFUSED(cutDeleteTimer(timer), "there is no timer");
    REFUSED(cutStartTimer(0), "there is no timer 0");
    REFUSED(cutStopTimer(-1), "there is no timer");
    REFUSED(cutResetTimer(timer), "there is no timer");
    REFUSED(cutGetTimerValue(timer) != 0, "there is no timer");
    REFUSED(cutGetAverageTimerValue(timer) != 0, "there is no timer");
}

enum { THREADS = 4, TIMERS = 1000 };

static void *create_timers(void *names)
{
    for (int i = 0; i < TIMERS; i++)
        cutCreateTimer((unsigned *)names + i);
    return NULL;
}

static void *wait_for_ever(void *unused)
{
    pause();
    return unused;
}

static void test_threads(void)
{
    static unsigned names[THREADS * TIMERS];
    CUTThread threads[THREADS];
    for (int i = 0; i < THREADS; i++)
        threads[i] = cutStartThread(create_timers, names + i * TIMERS);
    cutWaitForThreads(threads, THREADS);
    for (int i = 0; i < THREADS * TIMERS; i++)
        CHECK(names[i] <= THREADS * TIMERS && cutDeleteTimer(names[i]));

    CUTThread waiter = cutStartThread(wait_for_ever, NULL);
    void *result = NULL;
    cutDestroyThread(waiter);
    CHECK(pthread_join(waiter, &result) == 0 && result == PTHREAD_CANCELED);
}

void run_tests(void)
{
    test_one_timer();
    test_threads();
}
