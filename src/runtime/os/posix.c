/* posix.c: the parts of os.h that POSIX systems share. */
#include "runtime/os/posix.h"

#include <dlfcn.h>
#include <sched.h>
#include <sys/mman.h>
#include <time.h>

static uint64_t read_clock(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return (uint64_t)now.tv_sec * 1000 * MILLISECONDS + (uint64_t)now.tv_nsec;
}

uint64_t os_nanoseconds(void) { return read_clock(CLOCK_MONOTONIC); }

uint64_t os_thread_nanoseconds(void) { return read_clock(CLOCK_THREAD_CPUTIME_ID); }

/* Threads */

static const int fault_signals[] = {SIGSEGV, SIGBUS, SIGILL, SIGFPE};
enum { FAULT_SIGNAL_COUNT = sizeof fault_signals / sizeof *fault_signals };

void *os_loaded_symbol(const char *library, const char *name)
{
    void *handle = dlopen(library, RTLD_LAZY | RTLD_NOLOAD);
    if (!handle)
        return NULL;
    void *symbol = dlsym(handle, name);
    dlclose(handle);
    return symbol;
}

bool os_start_thread(void *(*run)(void *), void *argument)
{
    sigset_t blocked, previous;
    sigfillset(&blocked);
    sigdelset(&blocked, SIGPROF);
    for (int i = 0; i < FAULT_SIGNAL_COUNT; i++)
        sigdelset(&blocked, fault_signals[i]);
    pthread_t thread;
    pthread_sigmask(SIG_SETMASK, &blocked, &previous);
    bool started = pthread_create(&thread, NULL, run, argument) == 0;
    pthread_sigmask(SIG_SETMASK, &previous, NULL);
    if (!started)
        return false;
    posix_place_thread(thread);
    pthread_detach(thread);
    return true;
}

/* The order of exit handlers tells instead: see api/module.c. */
bool os_unloads_for_exit(const void *address)
{
    (void)address;
    return false;
}

void os_yield(void) { sched_yield(); }

static pthread_key_t exit_hooks;

static void run_exit_hooks(void *first)
{
    for (OsExitHook *hook = first, *next; hook; hook = next) {
        next = hook->next;
        hook->run();
    }
}

static void create_exit_hooks(void) { pthread_key_create(&exit_hooks, run_exit_hooks); }

void os_on_thread_exit(OsExitHook *hook)
{
    static _Atomic uint32_t once;
    os_once(&once, create_exit_hooks);
    hook->next = pthread_getspecific(exit_hooks);
    pthread_setspecific(exit_hooks, hook);
}

/* Memory */

char *os_map(size_t size, OsMemoryUse use)
{
    char *start = mmap(os_wanted_address(size, use), size, PROT_READ | PROT_WRITE,
                       MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (start == MAP_FAILED)
        return NULL;
    posix_advise(start, size, use);
    return start;
}

void os_unmap(char *start, size_t size)
{
    if (start)
        munmap(start, size);
}

/* Faults */

static _Atomic(OsFaultHandler *) fault_handler;
static struct sigaction previous_actions[NSIG];

static OsFault classify(int number, const siginfo_t *info, const ucontext_t *context)
{
    if (number == SIGILL || number == SIGFPE)
        return OS_FAULT_INSTRUCTION;
    return posix_is_misaligned(info, context) ? OS_FAULT_ALIGNMENT : OS_FAULT_ADDRESS;
}

static void on_signal(int number, siginfo_t *info, void *context)
{
    bool is_fault = posix_is_fault(info);
    if (is_fault) {
        /* A handler that passed the signal on to this one may have blocked signals, and will not get to undo that. */
        pthread_sigmask(SIG_SETMASK, &((const ucontext_t *)context)->uc_sigmask, NULL);
        fault_handler(classify(number, info, context), info->si_addr);
    }

    struct sigaction previous = previous_actions[number];
    if (previous.sa_handler == SIG_DFL || previous.sa_handler == SIG_IGN) {
        /* A fault happens again on return, so a core dump shows its real place. */
        sigaction(number, &previous, NULL);
        if (!is_fault)
            raise(number);
        return;
    }
    if (previous.sa_flags & SA_RESETHAND)
        previous_actions[number].sa_handler = SIG_DFL;
    if (!(previous.sa_flags & SA_NODEFER))
        sigaddset(&previous.sa_mask, number);
    pthread_sigmask(SIG_BLOCK, &previous.sa_mask, NULL);
    if (previous.sa_flags & SA_SIGINFO)
        previous.sa_sigaction(number, info, context);
    else
        previous.sa_handler(number);
}

static void install_signal_handlers(void)
{
    /* The handler may never return, so it must leave the signal mask as it is. */
    struct sigaction action = {.sa_sigaction = on_signal, .sa_flags = SA_SIGINFO | SA_ONSTACK | SA_NODEFER};
    for (int i = 0; i < FAULT_SIGNAL_COUNT; i++)
        sigaction(fault_signals[i], &action, &previous_actions[fault_signals[i]]);
}

void os_catch_faults(OsFaultHandler *handler, char *stack, size_t size) // NOLINT(readability-non-const-parameter)
{
    static _Atomic uint32_t once;
    fault_handler = handler;
    os_once(&once, install_signal_handlers);
    stack_t current;
    if (sigaltstack(NULL, &current) == 0 && current.ss_flags & SS_DISABLE)
        sigaltstack(&(stack_t){.ss_sp = stack, .ss_size = size}, NULL);
}

void os_release_fault_stack(const char *stack)
{
    stack_t current;
    if (sigaltstack(NULL, &current) == 0 && current.ss_sp == stack)
        sigaltstack(&(stack_t){.ss_flags = SS_DISABLE}, NULL);
}
