#include "libs/cutil/common.h"
#include "libs/cutil/system.h"

#include <string.h>

CUTThread cutStartThread(CUT_THREADROUTINE routine, void *argument)
{
    CUTThread thread;
    int error = warpcc_cut_start_thread(&thread, routine, argument);
    if (error) { /* The interface has no way to say so. */
        warpcc_cut_fail("cannot start a thread: %s", strerror(error));
        exit(EXIT_FAILURE);
    }
    return thread;
}

void cutWaitForThreads(const CUTThread *threads, int count)
{
    for (int i = 0; i < count; i++)
        cutEndThread(threads[i]);
}
