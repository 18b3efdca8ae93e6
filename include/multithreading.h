/* multithreading.h: cutil's host threads. */
#ifndef MULTITHREADING_H
#define MULTITHREADING_H

/* Programs declare a routine with CUT_THREADPROC, end it with CUT_THREADEND, and cast it. */
#ifdef _WIN32
typedef void *CUTThread;
typedef unsigned(__stdcall *CUT_THREADROUTINE)(void *);
#define CUT_THREADPROC unsigned __stdcall
#define CUT_THREADEND return 0
#else
#include <pthread.h>

typedef pthread_t CUTThread;
typedef void *(*CUT_THREADROUTINE)(void *);
#define CUT_THREADPROC void
#define CUT_THREADEND
#endif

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
