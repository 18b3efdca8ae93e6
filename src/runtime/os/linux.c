/* linux.c: os.h for Linux. */
#include "runtime/os/cpu.h"
#include "runtime/os/os.h"

#include <dlfcn.h>
#include <limits.h>
#include <link.h>
#include <linux/futex.h>
#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

#ifndef MADV_GUARD_INSTALL
#define MADV_GUARD_INSTALL 102
#endif

/* Resources */

/* Where a limit is kept, in each version of control groups. */
typedef struct {
    const char *controller; /* "" for version 2 */
    const char *file, *divisor_file;
} GroupLimit;

static const GroupLimit core_limits[] = {{"", "cpu.max"}, {"cpu", "cpu.cfs_quota_us", "cpu.cfs_period_us"}, {NULL}};
static const GroupLimit memory_limits[] = {{"", "memory.max"}, {"memory", "memory.limit_in_bytes"}, {NULL}};

/* Reads up to `count` numbers. "max" and "-1", which mean no limit, give 0. */
static void read_numbers(const char *controller, const char *group, const char *name, uint64_t *numbers, int count)
{
    char path[PATH_MAX], text[64];
    snprintf(path, sizeof path, "/sys/fs/cgroup/%s%s/%s", controller, group, name);
    FILE *file = fopen(path, "re");
    if (!file)
        return;
    char *rest = fgets(text, sizeof text, file);
    for (int i = 0; i < count && rest && *rest != '-'; i++)
        numbers[i] = strtoull(rest, &rest, 10);
    fclose(file);
}

/* The tightest limit in `group` and the groups above it. Two numbers are a ratio. Uses up `group`. */
static uint64_t tighten(uint64_t limit, const GroupLimit *where, char *group)
{
    for (;;) {
        uint64_t numbers[2] = {0};
        read_numbers(where->controller, group, where->file, numbers, 2);
        if (numbers[0] && where->divisor_file)
            read_numbers(where->controller, group, where->divisor_file, &numbers[1], 1);
        if (numbers[0])
            limit = least(limit, numbers[1] ? (numbers[0] + numbers[1] - 1) / numbers[1] : numbers[0]);
        char *slash = strrchr(group, '/');
        if (!slash)
            return limit;
        *slash = '\0';
    }
}

static uint64_t group_limit(const GroupLimit *places, uint64_t limit)
{
    FILE *file = fopen("/proc/self/cgroup", "re");
    if (!file)
        return limit;
    /* Each line is number:controller,controller:group. */
    for (char line[PATH_MAX / 2]; fgets(line, sizeof line, file);) {
        char *rest = line;
        strsep(&rest, ":");
        char *controllers = strsep(&rest, ":"), *group = strsep(&rest, "\n");
        for (const char *controller; group && (controller = strsep(&controllers, ","));)
            for (const GroupLimit *where = places; where->controller; where++)
                if (strcmp(controller, where->controller) == 0)
                    limit = tighten(limit, where, group);
    }
    fclose(file);
    return limit;
}

static cpu_set_t cores;

uint32_t os_count_cores(void)
{
    long count = sched_getaffinity(0, sizeof cores, &cores) ? sysconf(_SC_NPROCESSORS_ONLN) : CPU_COUNT(&cores);
    return (uint32_t)group_limit(core_limits, (uint64_t)count);
}

size_t os_memory_bytes(void)
{
    uint64_t physical = (uint64_t)sysconf(_SC_PHYS_PAGES) * (uint64_t)sysconf(_SC_PAGESIZE);
    return (size_t)group_limit(memory_limits, least(physical, SIZE_MAX / 2));
}

uint64_t os_nanoseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * 1000 * MILLISECONDS + (uint64_t)now.tv_nsec;
}

/* Threads */

static const int fault_signals[] = {SIGSEGV, SIGBUS, SIGILL, SIGFPE};
enum { FAULT_SIGNAL_COUNT = sizeof fault_signals / sizeof *fault_signals };

void os_stay_loaded(void)
{
    static _Atomic bool done;
    Dl_info info;
    struct link_map *self;
    /* The main program has no name there, and needs no help. */
    if (!atomic_exchange(&done, true) && dladdr1(fault_signals, &info, (void **)&self, RTLD_DL_LINKMAP) &&
        *self->l_name)
        dlopen(self->l_name, RTLD_LAZY | RTLD_NOLOAD | RTLD_NODELETE);
}

void os_once(_Atomic uint32_t *state, void (*initialize)(void))
{
    enum { FRESH, RUNNING, DONE };
    while (atomic_load_explicit(state, memory_order_acquire) != DONE) {
        uint32_t fresh = FRESH;
        if (atomic_compare_exchange_strong(state, &fresh, RUNNING)) {
            initialize();
            *state = DONE;
        } else {
            os_yield();
        }
    }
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
    /* The starter may since have been pinned to one core, as OpenMP does. */
    pthread_setaffinity_np(thread, sizeof cores, &cores);
    pthread_detach(thread);
    return true;
}

void os_yield(void) { sched_yield(); }

void os_sleep_on(_Atomic uint32_t *word, uint32_t value, uint64_t timeout_nanoseconds)
{
    const uint64_t second = 1000 * MILLISECONDS;
    struct timespec timeout = {(time_t)(timeout_nanoseconds / second), (long)(timeout_nanoseconds % second)};
    syscall(SYS_futex, word, FUTEX_WAIT_PRIVATE, value, timeout_nanoseconds ? &timeout : NULL);
}

void os_wake(_Atomic uint32_t *word) { syscall(SYS_futex, word, FUTEX_WAKE_PRIVATE, 1); }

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

/* A hint only: the kernel picks another place if this one is taken or does not exist. */
static void *lonely_address(size_t size)
{
#if UINTPTR_MAX > UINT32_MAX
    static _Atomic uintptr_t used;
    const uintptr_t zone = (uintptr_t)1 << 45, gap = (uintptr_t)1 << 35;
    return (void *)(zone + atomic_fetch_add(&used, round_up(size, gap) + gap) % zone);
#else
    (void)size;
    return NULL;
#endif
}

char *os_map(size_t size, OsMemoryUse use)
{
    bool data = use == OS_MEMORY_DATA;
    char *start = mmap(data ? lonely_address(size) : NULL, size, PROT_READ | PROT_WRITE,
                       MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (start == MAP_FAILED)
        return NULL;
    madvise(start, size, data ? MADV_HUGEPAGE : MADV_NOHUGEPAGE);
    return start;
}

void os_unmap(char *start, size_t size)
{
    if (start)
        munmap(start, size);
}

void os_guard(char *start, size_t size)
{
    /* Before Linux 6.13 a guard splits its mapping, and a process may have only 65,530 mappings. */
    static _Atomic uint64_t splits;
    if (madvise(start, size, MADV_GUARD_INSTALL) != 0 && splits++ < 16384)
        mprotect(start, size, PROT_NONE);
}

/* Faults */

static _Atomic(OsFaultHandler *) fault_handler;
static struct sigaction previous_actions[NSIG];

static OsFault classify(int number, const siginfo_t *info, const ucontext_t *context)
{
    if (number == SIGILL || number == SIGFPE)
        return OS_FAULT_INSTRUCTION;
#ifdef __x86_64__
    /* x86 raises the same fault, with no address, for a misaligned vector and for an impossible address. */
    if (info->si_code == SI_KERNEL && cpu_needs_alignment((const void *)context->uc_mcontext.gregs[REG_RIP]))
        return OS_FAULT_ALIGNMENT;
#else
    (void)context;
#endif
    return number == SIGBUS && info->si_code == BUS_ADRALN ? OS_FAULT_ALIGNMENT : OS_FAULT_ADDRESS;
}

static void on_signal(int number, siginfo_t *info, void *context)
{
    bool is_fault = info->si_code > 0;
    if (is_fault)
        fault_handler(classify(number, info, context), info->si_addr);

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
