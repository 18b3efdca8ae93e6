/* os.h: all that the driver API and NVRTC ask of the operating system. Text that is returned lies in `arena`.
 * A function that returns false or NULL leaves the reason in errno. */
#ifndef WARPCC_JIT_OS_H
#define WARPCC_JIT_OS_H

#include "support/list.h"

#include <stdbool.h>
#include <stdint.h>

typedef LIST(const char *) Words;

#ifdef _WIN32
#define OS_PROGRAM_SUFFIX ".exe"
#define OS_MAPS_MEMORY false /* whether the last part of this file is of any use */
#else
#define OS_PROGRAM_SUFFIX ""
#define OS_MAPS_MEMORY true
#endif

/* One lock for the library's own tables. */
void os_lock(void);
void os_unlock(void);
/* Since 1970, like the times of files. */
int64_t os_now_nanoseconds(void);

/* Files */

/* All zeros for a file that is missing. */
typedef struct {
    uint64_t identity, size;
    int64_t modified, changed; /* its contents; anything about it */
} FileFacts;

FileFacts os_file_facts(const char *path);
void os_touch(const char *path);
const char *os_absolute_path(Arena *arena, const char *path);
/* The folder of this library's file, with links resolved. */
const char *os_library_folder(Arena *arena);
/* Without "." and "..". */
Words os_list_folder(Arena *arena, const char *path);
/* With its parents, unless it exists. New ones are the user's alone. */
bool os_make_folders(Arena *arena, const char *path);
/* Whether it is the user's, and nobody else can look into it. */
bool os_is_private(const char *folder);
/* A new private folder. NULL for `parent` stands for the system's folder for temporary files. */
const char *os_make_scratch(Arena *arena, const char *parent);
void os_remove_tree(const char *path);

/* Runs a program in `folder`, to its end, with only these variables and its output going to the file `log`. */
bool os_run(Arena *arena, Words argv, Words environment, const char *folder, const char *log);

/* Code */

/* Each call for a new file gives a copy with variables of its own. On failure, `*reason` says why. */
void *os_load_code(Arena *arena, const char *path, const char **reason);
void *os_find_in_code(void *code, const char *name);
void os_unload_code(void *code);

/* Memory that can be mapped more than once, and by other processes. It goes by a descriptor, and -1 is failure. */

int os_create_memory(size_t size);
int os_share_memory(int memory);
/* 0 if `memory` is no such thing. */
size_t os_memory_size(int memory);
void os_close_memory(int memory);

typedef enum { ACCESS_NONE, ACCESS_READ, ACCESS_READ_WRITE = 3 } Access;

/* Addresses that fault. `wanted` is a hint. */
char *os_reserve(void *wanted, size_t size, size_t alignment);
void os_release(char *start, size_t size);
/* Puts memory in reserved addresses, with no access yet. With -1 for `memory`, they are merely reserved again. */
bool os_place(char *start, size_t size, int memory);
bool os_allow(char *start, size_t size, Access access);

#endif
