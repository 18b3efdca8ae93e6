#include "libs/cutil/common.h"

#include <multithreading.h>

#include <string.h>

CUTThread cutStartThread(CUT_THREADROUTINE routine, void *argument)
{
    CUTThread thread;
    int error = pthread_create(&thread, NULL, routine, argument);
    if (error) { /* The interface has no way to say so. */
        warpcc_cut_fail("cannot start a thread: %s", strerror(error));
        exit(EXIT_FAILURE);
    }
    return thread;
}

void cutEndThread(CUTThread thread) { pthread_join(thread, NULL); }

void cutWaitForThreads(const CUTThread *threads, int count)
{
    for (int i = 0; i < count; i++)
        cutEndThread(threads[i]);
}

void cutDestroyThread(CUTThread thread) { pthread_cancel(thread); }
