/* posix.h: what posix.c, which has the parts of os.h that POSIX systems share, asks of each system's own file. */
#ifndef WARPCC_RUNTIME_POSIX_H
#define WARPCC_RUNTIME_POSIX_H

#include "runtime/os/os.h"

#include <pthread.h>
#include <signal.h>

/* Lets a new thread run on every core that os_count_cores counted. */
void posix_place_thread(pthread_t thread);
void posix_advise(char *start, size_t size, OsMemoryUse use);
/* As opposed to a signal that a process sent. */
bool posix_is_fault(const siginfo_t *info);
bool posix_is_misaligned(const siginfo_t *info, const ucontext_t *context);

#endif
