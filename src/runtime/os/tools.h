/* tools.h: what the runtime tells valgrind and the sanitisers. Without them, each of these does nothing. */
#ifndef WARPCC_RUNTIME_TOOLS_H
#define WARPCC_RUNTIME_TOOLS_H

#include <stdbool.h>
#include <stddef.h>

/* Whether one of them checks the program's accesses against what malloc gave out. */
bool tools_check_memory(void);
bool tools_have_valgrind(void);
/* Only for when one does. Returns NULL, or exactly `size` bytes to give to free. */
char *tools_allocate(size_t size, size_t alignment);

/* Valgrind takes a switch between stacks that it does not know for one huge frame. */
unsigned tools_add_stack(const char *start, size_t size);
void tools_remove_stack(unsigned stack);
/* Using these bytes before they are written is an error. */
void tools_mark_unset(const char *start, size_t size);

/* ThreadSanitizer cannot see how streams order work, so it is to ignore a worker's accesses between these calls. */
void tools_ignore_thread(void);
void tools_watch_thread(void);

#endif
