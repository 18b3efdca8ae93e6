/* os.h: all that the runtime needs of an operating system. Each system has a file that implements it. */
#ifndef WARPCC_RUNTIME_OS_H
#define WARPCC_RUNTIME_OS_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define KIB ((size_t)1 << 10)
#define MIB ((size_t)1 << 20)
#define MICROSECONDS UINT64_C(1000)
#define MILLISECONDS UINT64_C(1000000)

static inline size_t round_up(size_t size, size_t unit) { return (size + unit - 1) / unit * unit; }
static inline uint64_t least(uint64_t a, uint64_t b) { return a < b ? a : b; }
static inline uint64_t most(uint64_t a, uint64_t b) { return a > b ? a : b; }

/* What this process may use, quotas included. Threads started later run on the cores counted here. */
uint32_t os_count_cores(void);
size_t os_memory_bytes(void);
/* A monotonic clock. */
uint64_t os_nanoseconds(void);
/* For how long the calling thread has had a core. */
uint64_t os_thread_nanoseconds(void);

/* 1 at first, and one more in a forked child. It tells what this process holds from what its parent's threads held. */
extern uint32_t os_generation;

/* Whether a debugger, and not just a tracer, controls the process now. */
bool os_is_debugged(void);

/* Keeps the runtime's code loaded from now on, for the sake of threads and handlers that outlive a call. */
void os_stay_loaded(void);
/* A name in a library that the program has already loaded, or NULL. Nothing is loaded for it. */
void *os_loaded_symbol(const char *library, const char *name);
/* Whether the program or library that holds `address`, and is being taken down, is known to go with the process. */
bool os_unloads_for_exit(const void *address);
void os_once(_Atomic uint32_t *state, void (*initialize)(void));
/* The thread is detached and takes no signals meant for the program. */
bool os_start_thread(void *(*run)(void *), void *argument);
void os_yield(void);
/* Sleeps while *word is `value`, or less long. A timeout of 0 is none. */
void os_sleep_on(_Atomic uint32_t *word, uint32_t value, uint64_t timeout_nanoseconds);
/* `word` need not exist any more. */
void os_wake(_Atomic uint32_t *word);

typedef struct OsExitHook {
    void (*run)(void);
    struct OsExitHook *next;
} OsExitHook;
/* `hook` must live until it runs. */
void os_on_thread_exit(OsExitHook *hook);

typedef enum {
    OS_MEMORY_DATA,   /* in huge pages and far from other memory, so that a wild index faults */
    OS_MEMORY_SPARSE, /* mostly never touched */
    OS_MEMORY_ARENA,  /* the same, with its second page at a multiple of 4 GiB */
} OsMemoryUse;
/* Sizes and addresses given to these are multiples of it. No system has larger pages. */
#define OS_PAGE_BYTES (64 * KIB)
/* For os_map: the place that suits the use, which may be taken or not exist. NULL if any will do, or must. */
void *os_wanted_address(size_t size, OsMemoryUse use);
/* Zeroed memory, or NULL. */
char *os_map(size_t size, OsMemoryUse use);
void os_unmap(char *start, size_t size);
/* Makes a part of a mapping fault when touched, as long as the system has room to track such parts.
 * On Windows it serves only below a stack, and only once. */
void os_guard(char *start, size_t size);
/* The usable size of a live block from malloc. */
size_t os_block_bytes(const void *block);

typedef enum { OS_FAULT_ADDRESS, OS_FAULT_ALIGNMENT, OS_FAULT_INSTRUCTION } OsFault;
/* Called on the faulting thread. It switches away for good to claim the fault, or returns to pass it on. */
typedef void OsFaultHandler(OsFault fault, const void *address);
/* Sends the calling thread's faults to `handler`, which runs on `stack` unless the thread has its own for that. */
void os_catch_faults(OsFaultHandler *handler, char *stack, size_t size);
void os_release_fault_stack(const char *stack);

#endif
