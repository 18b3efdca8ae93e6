#include "runtime/os/tools.h"

/* Its requests are instructions that do nothing on a real CPU, so only the header is needed. */
#if defined __linux__ && __has_include(<valgrind/memcheck.h>)
#include <valgrind/memcheck.h>
#else
#define RUNNING_ON_VALGRIND false
#define VALGRIND_STACK_REGISTER(start, end) ((void)(end), 0)
#define VALGRIND_STACK_DEREGISTER(stack) (void)(stack)
#define VALGRIND_MAKE_MEM_UNDEFINED(start, size) ((void)(start), size)
#endif

#ifdef __ELF__
#include <malloc.h>
__attribute__((weak)) void __asan_init(void);
#else
static void (*const __asan_init)(void);
#define memalign(alignment, size) ((void)(alignment), (void)(size), NULL)
#endif

/* It does see that order in a runtime that was itself built with it. */
#if defined __ELF__ && !__has_feature(thread_sanitizer)
__attribute__((weak)) void __tsan_ignore_thread_begin(void);
__attribute__((weak)) void __tsan_ignore_thread_end(void);
#else
static void (*const __tsan_ignore_thread_begin)(void), (*const __tsan_ignore_thread_end)(void);
#endif

bool tools_check_memory(void) { return __asan_init || tools_have_valgrind(); }

bool tools_have_valgrind(void) { return RUNNING_ON_VALGRIND; }

char *tools_allocate(size_t size, size_t alignment) { return memalign(alignment, size); }

unsigned tools_add_stack(const char *start, size_t size) { return VALGRIND_STACK_REGISTER(start, start + size); }

void tools_remove_stack(unsigned stack) { VALGRIND_STACK_DEREGISTER(stack); }

void tools_mark_unset(const char *start, size_t size) { (void)VALGRIND_MAKE_MEM_UNDEFINED(start, size); }

void tools_ignore_thread(void)
{
    if (__tsan_ignore_thread_begin)
        __tsan_ignore_thread_begin();
}

void tools_watch_thread(void)
{
    if (__tsan_ignore_thread_end)
        __tsan_ignore_thread_end();
}
