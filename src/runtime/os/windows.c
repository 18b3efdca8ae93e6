/* windows.c: os.h for Windows 7 and later. It needs only kernel32, which every program links. */
#include "runtime/os/cpu.h"
#include "runtime/os/os.h"

#include <malloc.h>
#include <windows.h>

/* Resources */

uint32_t os_count_cores(void)
{
    DWORD_PTR allowed = 0, existing = 0;
    GetProcessAffinityMask(GetCurrentProcess(), &allowed, &existing);
    /* A process with threads in several groups of processors has no mask. */
    return allowed ? (uint32_t)__builtin_popcountll(allowed) : GetActiveProcessorCount(ALL_PROCESSOR_GROUPS);
}

size_t os_memory_bytes(void)
{
    MEMORYSTATUSEX memory = {.dwLength = sizeof memory};
    GlobalMemoryStatusEx(&memory);
    uint64_t bytes = least(memory.ullTotalPhys, memory.ullTotalVirtual / 2);
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION job = {0};
    QueryInformationJobObject(NULL, JobObjectExtendedLimitInformation, &job, sizeof job, NULL);
    if (job.BasicLimitInformation.LimitFlags & JOB_OBJECT_LIMIT_JOB_MEMORY)
        bytes = least(bytes, job.JobMemoryLimit);
    if (job.BasicLimitInformation.LimitFlags & JOB_OBJECT_LIMIT_PROCESS_MEMORY)
        bytes = least(bytes, job.ProcessMemoryLimit);
    return (size_t)bytes;
}

uint64_t os_nanoseconds(void)
{
    const int64_t second = 1000 * MILLISECONDS;
    LARGE_INTEGER now, rate;
    QueryPerformanceCounter(&now);
    QueryPerformanceFrequency(&rate);
    return (uint64_t)(now.QuadPart / rate.QuadPart * second + now.QuadPart % rate.QuadPart * second / rate.QuadPart);
}

/* Threads */

static HMODULE module_at(const void *address, DWORD flags)
{
    HMODULE module = NULL;
    GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS | flags, address, &module);
    return module;
}

static uint64_t nanoseconds_of(FILETIME time)
{
    return 100 * ((uint64_t)time.dwHighDateTime << 32 | time.dwLowDateTime);
}

uint64_t os_thread_nanoseconds(void)
{
    FILETIME unused, in_system = {0}, in_program = {0};
    GetThreadTimes(GetCurrentThread(), &unused, &unused, &in_system, &in_program);
    return nanoseconds_of(in_system) + nanoseconds_of(in_program);
}

bool os_is_debugged(void) { return IsDebuggerPresent(); }

void os_stay_loaded(void)
{
    static _Atomic bool done;
    if (!atomic_exchange(&done, true))
        module_at(&done, GET_MODULE_HANDLE_EX_FLAG_PIN);
}

void *os_loaded_symbol(const char *library, const char *name)
{
    HMODULE module = GetModuleHandleA(library);
    return module ? (void *)GetProcAddress(module, name) : NULL;
}

bool os_unloads_for_exit(const void *address)
{
    typedef BOOLEAN NTAPI Question(void);
    /* Not every program links this library. */
    Question *is_shutting_down = (Question *)os_loaded_symbol("ntdll.dll", "RtlDllShutdownInProgress");
    return is_shutting_down() ||
           module_at(address, GET_MODULE_HANDLE_EX_FLAG_UNCHANGED_REFCOUNT) == GetModuleHandleW(NULL);
}

typedef struct {
    void *(*run)(void *);
    void *argument;
} ThreadStart;

static DWORD WINAPI begin_thread(void *data)
{
    ThreadStart start = *(ThreadStart *)data;
    free(data);
    start.run(start.argument);
    return 0;
}

bool os_start_thread(void *(*run)(void *), void *argument)
{
    ThreadStart *start = malloc(sizeof *start);
    if (!start)
        return false;
    *start = (ThreadStart){run, argument};
    HANDLE thread = CreateThread(NULL, 0, begin_thread, start, CREATE_SUSPENDED, NULL);
    if (!thread) {
        free(start);
        return false;
    }
#ifdef __i386__
    /* 32-bit Wine crashes if a process ends before it has set up a new thread. This waits for that, and unlike a wait
     * for the thread to run, it is safe while a DLL loads. */
    GetThreadContext(thread, &(CONTEXT){.ContextFlags = CONTEXT_CONTROL});
#endif
    ResumeThread(thread);
    CloseHandle(thread);
    return true;
}

void os_yield(void) { SwitchToThread(); }

/* WaitOnAddress needs Windows 8 and one more library in every link. So a word's sleepers wait in one of these. */
typedef struct {
    SRWLOCK lock;
    CONDITION_VARIABLE woken;
} Room;

static Room *room_of(const void *word)
{
    static Room rooms[251]; /* a prime, as the words lie at the same place in different stacks */
    return &rooms[(uintptr_t)word % (sizeof rooms / sizeof *rooms)];
}

void os_sleep_on(_Atomic uint32_t *word, uint32_t value, uint64_t timeout_nanoseconds)
{
    DWORD timeout = timeout_nanoseconds ? (DWORD)((timeout_nanoseconds - 1) / MILLISECONDS + 1) : INFINITE;
    Room *room = room_of(word);
    AcquireSRWLockExclusive(&room->lock);
    if (*word == value)
        SleepConditionVariableSRW(&room->woken, &room->lock, timeout, 0);
    ReleaseSRWLockExclusive(&room->lock);
}

void os_wake(_Atomic uint32_t *word)
{
    Room *room = room_of(word);
    /* After this, whoever saw the old value is asleep. */
    AcquireSRWLockExclusive(&room->lock);
    ReleaseSRWLockExclusive(&room->lock);
    WakeAllConditionVariable(&room->woken);
}

static _Thread_local OsExitHook *exit_hooks;

void os_on_thread_exit(OsExitHook *hook)
{
    hook->next = exit_hooks;
    exit_hooks = hook;
}

typedef void NTAPI ThreadEventHandler(void *module, DWORD reason, void *reserved);

static void NTAPI run_exit_hooks(void *module, DWORD reason, void *reserved)
{
    (void)module, (void)reserved;
    while (reason == DLL_THREAD_DETACH && exit_hooks) {
        OsExitHook *hook = exit_hooks;
        exit_hooks = hook->next;
        hook->run();
    }
}

/* The loader calls the functions in these sections, in order of name, so this one follows C++'s destructors. A
 * callback of FlsAlloc would also run as the process ends, when threads have been killed with locks held. */
__attribute__((used, section(".CRT$XLW"))) static ThreadEventHandler *const on_thread_event = run_exit_hooks;

/* Memory */

char *os_map(size_t size, OsMemoryUse use)
{
    void *wanted = os_wanted_address(size, use);
    char *start = wanted ? VirtualAlloc(wanted, size, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE) : NULL;
    return start ? start : VirtualAlloc(NULL, size, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE);
}

size_t os_block_bytes(const void *block) { return _msize((void *)block); }

void os_unmap(char *start, size_t size)
{
    (void)size;
    if (start)
        VirtualFree(start, 0, MEM_RELEASE);
}

/* Windows reports a fault on the stack that caused it, so a guard must be what a thread's own stack ends in: one page
 * that warns, above room for the handler. context_windows.c tells the system of that room. */
void os_guard(char *start, size_t size)
{
    const size_t page = 4 * KIB;
    VirtualFree(start, size, MEM_DECOMMIT);
    VirtualAlloc(start + size - page, page, MEM_COMMIT, PAGE_READWRITE | PAGE_GUARD);
}

/* Faults */

static _Atomic(OsFaultHandler *) fault_handler;

static bool is_misaligned(const EXCEPTION_RECORD *record)
{
    /* x86 raises the same fault, with no address, for a misaligned vector and for an impossible address. */
    return record->ExceptionInformation[1] == UINTPTR_MAX && cpu_needs_alignment(record->ExceptionAddress);
}

static LONG WINAPI on_exception(EXCEPTION_POINTERS *exception)
{
    const EXCEPTION_RECORD *record = exception->ExceptionRecord;
    switch (record->ExceptionCode) {
    case EXCEPTION_ACCESS_VIOLATION:
    case EXCEPTION_IN_PAGE_ERROR:
    case EXCEPTION_GUARD_PAGE:
        fault_handler(is_misaligned(record) ? OS_FAULT_ALIGNMENT : OS_FAULT_ADDRESS,
                      (const void *)record->ExceptionInformation[1]);
        break;
    case EXCEPTION_STACK_OVERFLOW: fault_handler(OS_FAULT_ADDRESS, exception); break; /* which lies on that stack */
    case EXCEPTION_DATATYPE_MISALIGNMENT: fault_handler(OS_FAULT_ALIGNMENT, NULL); break;
    case EXCEPTION_ILLEGAL_INSTRUCTION:
    case EXCEPTION_PRIV_INSTRUCTION:
    case EXCEPTION_INT_DIVIDE_BY_ZERO:
    case EXCEPTION_INT_OVERFLOW: fault_handler(OS_FAULT_INSTRUCTION, NULL); break;
    default: break;
    }
    return EXCEPTION_CONTINUE_SEARCH;
}

static void install_exception_handler(void) { AddVectoredExceptionHandler(TRUE, on_exception); }

void os_catch_faults(OsFaultHandler *handler, char *stack, size_t size) // NOLINT(readability-non-const-parameter)
{
    static _Atomic uint32_t once;
    (void)stack, (void)size;
    fault_handler = handler;
    os_once(&once, install_exception_handler);
}

void os_release_fault_stack(const char *stack) { (void)stack; }
