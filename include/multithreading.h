/* multithreading.h: cutil's host threads. */
#ifndef MULTITHREADING_H
#define MULTITHREADING_H

#include <pthread.h>

typedef pthread_t CUTThread;
typedef void *(*CUT_THREADROUTINE)(void *);

/* Programs declare a routine with these, and cast it. */
#define CUT_THREADPROC void
#define CUT_THREADEND

#ifdef __cplusplus
extern "C" {
#endif

/* Ends the program if no thread can be started. */
CUTThread cutStartThread(CUT_THREADROUTINE routine, void *argument);
/* Waits for it to finish. */
void cutEndThread(CUTThread thread);
void cutWaitForThreads(const CUTThread *threads, int count);
/* Cancels it. */
void cutDestroyThread(CUTThread thread);

#ifdef __cplusplus
}
#endif

#endif
