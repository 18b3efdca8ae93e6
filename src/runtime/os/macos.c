/* macos.c: os.h for macOS, with posix.c. */
#include "runtime/os/cpu.h"
#include "runtime/os/posix.h"

#include <malloc/malloc.h>
#include <sys/mman.h>
#include <sys/sysctl.h>
#include <unistd.h>

uint32_t os_count_cores(void) { return (uint32_t)sysconf(_SC_NPROCESSORS_ONLN); }

size_t os_memory_bytes(void) { return (size_t)sysconf(_SC_PHYS_PAGES) * (size_t)sysconf(_SC_PAGESIZE); }

size_t os_block_bytes(const void *block) { return malloc_size(block); }

bool os_is_debugged(void)
{
    int question[] = {CTL_KERN, KERN_PROC, KERN_PROC_PID, getpid()};
    struct kinfo_proc self;
    size_t size = sizeof self;
    return sysctl(question, sizeof question / sizeof *question, &self, &size, NULL, 0) == 0 &&
           self.kp_proc.p_flag & P_TRACED;
}

/* The loader never unloads code that has thread-local variables. */
void os_stay_loaded(void) {}

/* A thread cannot be tied to cores here. */
void posix_place_thread(pthread_t thread) { (void)thread; }

/* The system's futex, on which libc++ builds std::atomic::wait. Its public name is only in macOS 14.4 and later. */
enum { UL_COMPARE_AND_WAIT = 1 };
int __ulock_wait(uint32_t operation, void *address, uint64_t value, uint32_t timeout_microseconds);
int __ulock_wake(uint32_t operation, void *address, uint64_t value);

void os_sleep_on(_Atomic uint32_t *word, uint32_t value, uint64_t timeout_nanoseconds)
{
    uint64_t microseconds = (timeout_nanoseconds + MICROSECONDS - 1) / MICROSECONDS;
    __ulock_wait(UL_COMPARE_AND_WAIT, (void *)word, value, (uint32_t)least(microseconds, UINT32_MAX));
}

void os_wake(_Atomic uint32_t *word) { __ulock_wake(UL_COMPARE_AND_WAIT, (void *)word, 0); }

/* There are no transparent huge pages to ask for. */
void posix_advise(char *start, size_t size, OsMemoryUse use) // NOLINT(readability-non-const-parameter)
{
    (void)start, (void)size, (void)use;
}

void os_guard(char *start, size_t size) { mprotect(start, size, PROT_NONE); }

/* si_code does not tell: the system fills it in for signals that were sent, too. */
bool posix_is_fault(const siginfo_t *info) { return info->si_pid == 0; }

/* Nor does it tell this: on Arm every SIGBUS, even from a guard page, claims to be BUS_ADRALN. */
bool posix_is_misaligned(const siginfo_t *info, const ucontext_t *context)
{
    (void)info;
#ifdef __x86_64__
    enum { GENERAL_PROTECTION = 13 };
    return context->uc_mcontext->__es.__trapno == GENERAL_PROTECTION &&
           cpu_needs_alignment((const void *)context->uc_mcontext->__ss.__rip);
#else
    enum { FAULT_STATUS = 0x3f, ALIGNMENT_FAULT = 0x21 };
    return (context->uc_mcontext->__es.__esr & FAULT_STATUS) == ALIGNMENT_FAULT;
#endif
}
