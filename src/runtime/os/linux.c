/* linux.c: os.h for Linux, with posix.c. */
#include "runtime/os/cpu.h"
#include "runtime/os/posix.h"

#include <dlfcn.h>
#include <limits.h>
#include <link.h>
#include <linux/futex.h>
#include <malloc.h>
#include <sched.h>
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

#ifdef __i386__
#define PROGRAM_COUNTER REG_EIP
#else
#define PROGRAM_COUNTER REG_RIP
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

/* Finds the line of a process's status that starts with `key`, and leaves it in `line`. */
static bool read_status(const char *process, const char *key, char *line, int size)
{
    snprintf(line, (size_t)size, "/proc/%s/status", process);
    FILE *file = fopen(line, "re");
    bool found = false;
    while (file && !found && fgets(line, size, file))
        found = strncmp(line, key, strlen(key)) == 0;
    if (file)
        fclose(file);
    return found;
}

/* A tracer such as strace would pass a breakpoint's signal on, which would end the program. */
bool os_is_debugged(void)
{
    char line[128], tracer[16];
    return read_status("self", "TracerPid:", line, sizeof line) && sscanf(line, "%*s %15s", tracer) == 1 &&
           read_status(tracer, "Name:", line, sizeof line) && (strstr(line, "gdb") || strstr(line, "lldb"));
}

/* Threads */

void os_stay_loaded(void)
{
    static _Atomic bool done;
    Dl_info info;
    struct link_map *self;
    /* The main program has no name there, and needs no help. */
    if (!atomic_exchange(&done, true) && dladdr1(&done, &info, (void **)&self, RTLD_DL_LINKMAP) && *self->l_name)
        dlopen(self->l_name, RTLD_LAZY | RTLD_NOLOAD | RTLD_NODELETE);
}

/* The starter may since have been pinned to one core, as OpenMP does. */
void posix_place_thread(pthread_t thread) { pthread_setaffinity_np(thread, sizeof cores, &cores); }

void os_sleep_on(_Atomic uint32_t *word, uint32_t value, uint64_t timeout_nanoseconds)
{
    const uint64_t second = 1000 * MILLISECONDS;
    struct timespec timeout = {(time_t)(timeout_nanoseconds / second), (long)(timeout_nanoseconds % second)};
    syscall(SYS_futex, word, FUTEX_WAIT_PRIVATE, value, timeout_nanoseconds ? &timeout : NULL);
}

void os_wake(_Atomic uint32_t *word) { syscall(SYS_futex, word, FUTEX_WAKE_PRIVATE, 1); }

/* Memory */

size_t os_block_bytes(const void *block) { return malloc_usable_size((void *)block); }

void posix_advise(char *start, size_t size, OsMemoryUse use)
{
    madvise(start, size, use == OS_MEMORY_DATA ? MADV_HUGEPAGE : MADV_NOHUGEPAGE);
}

void os_guard(char *start, size_t size)
{
    /* Before Linux 6.13 a guard splits its mapping, and a process may have only 65,530 mappings. */
    static _Atomic uint64_t splits;
    if (madvise(start, size, MADV_GUARD_INSTALL) != 0 && splits++ < 16384)
        mprotect(start, size, PROT_NONE);
}

/* Faults */

bool posix_is_fault(const siginfo_t *info) { return info->si_code > 0; }

bool posix_is_misaligned(const siginfo_t *info, const ucontext_t *context)
{
#if defined(__x86_64__) || defined(__i386__)
    /* x86 raises the same fault, with no address, for a misaligned vector and for an impossible address. */
    if (info->si_code == SI_KERNEL)
        return cpu_needs_alignment((const void *)context->uc_mcontext.gregs[PROGRAM_COUNTER]);
#else
    (void)context;
#endif
    return info->si_signo == SIGBUS && info->si_code == BUS_ADRALN;
}
