#include "libs/jit/os.h"

#include <dirent.h>
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <limits.h>
#include <pthread.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

void os_lock(void) { pthread_mutex_lock(&lock); }

void os_unlock(void) { pthread_mutex_unlock(&lock); }

static int64_t nanoseconds_of(struct timespec time) { return (int64_t)time.tv_sec * 1000000000 + time.tv_nsec; }

int64_t os_now_nanoseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return nanoseconds_of(now);
}

/* Files */

FileFacts os_file_facts(const char *path)
{
    struct stat facts;
    if (stat(path, &facts) != 0)
        return (FileFacts){0};
    return (FileFacts){facts.st_ino, (uint64_t)facts.st_size, nanoseconds_of(facts.st_mtim),
                       nanoseconds_of(facts.st_ctim)};
}

void os_touch(const char *path) { utimensat(AT_FDCWD, path, NULL, 0); }

const char *os_absolute_path(Arena *arena, const char *path)
{
    char folder[PATH_MAX];
    return *path == '/' || !getcwd(folder, sizeof folder) ? path : arena_format(arena, "%s/%s", folder, path);
}

static char library_path[PATH_MAX];

/* The loader may know it by a relative path, and the program may change its folder later. */
__attribute__((constructor)) static void find_library(void)
{
    Dl_info library;
    if (dladdr(library_path, &library) && realpath(library.dli_fname, library_path))
        *strrchr(library_path, '/') = '\0';
}

const char *os_library_folder(Arena *arena) { return arena_format(arena, "%s", library_path); }

Words os_list_folder(Arena *arena, const char *path)
{
    Words names = {0};
    DIR *folder = opendir(path);
    if (!folder)
        return names;
    for (const struct dirent *entry; (entry = readdir(folder));)
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            LIST_PUSH(arena, &names, arena_format(arena, "%s", entry->d_name));
    closedir(folder);
    return names;
}

bool os_make_folders(Arena *arena, const char *path)
{
    if (mkdir(path, S_IRWXU) == 0 || errno == EEXIST)
        return true;
    const char *slash = strrchr(path, '/');
    return errno == ENOENT && slash && slash > path &&
           os_make_folders(arena, arena_format(arena, "%.*s", (int)(slash - path), path)) &&
           (mkdir(path, S_IRWXU) == 0 || errno == EEXIST);
}

bool os_is_private(const char *folder)
{
    struct stat facts;
    return stat(folder, &facts) == 0 && S_ISDIR(facts.st_mode) && facts.st_uid == geteuid() &&
           !(facts.st_mode & (S_IRWXG | S_IRWXO));
}

const char *os_make_scratch(Arena *arena, const char *parent)
{
    parent = parent ? parent : getenv("TMPDIR");
    parent = parent && *parent ? os_absolute_path(arena, parent) : P_tmpdir;
    return mkdtemp(arena_format(arena, "%s/warpcc-XXXXXX", parent));
}

static int remove_entry(const char *path, const struct stat *facts, int kind, struct FTW *place)
{
    (void)facts, (void)kind, (void)place;
    remove(path);
    return 0;
}

void os_remove_tree(const char *path)
{
    enum { OPEN_FOLDERS = 8 };
    nftw(path, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
}

static char **terminated(Arena *arena, Words words)
{
    LIST_PUSH(arena, &words, NULL);
    return (char **)words.items;
}

bool os_run(Arena *arena, Words argv, Words environment, const char *folder, const char *log)
{
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, log, O_WRONLY | O_CREAT, S_IRUSR | S_IWUSR);
    posix_spawn_file_actions_adddup2(&files, STDOUT_FILENO, STDERR_FILENO);
    posix_spawn_file_actions_addchdir_np(&files, folder);
    /* The caller may block or ignore signals that a compiler needs. */
    posix_spawnattr_t attributes;
    sigset_t all, none;
    sigfillset(&all);
    sigemptyset(&none);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigdefault(&attributes, &all);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETSIGMASK);

    pid_t process;
    const char *program = argv.items[0];
    int error =
        posix_spawn(&process, program, &files, &attributes, terminated(arena, argv), terminated(arena, environment));
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    /* A caller that ignores SIGCHLD gets no status, so none is asked for. */
    while (!error && waitpid(process, NULL, 0) < 0 && errno == EINTR)
        continue;
    errno = error;
    return !error;
}

/* Code */

void *os_load_code(Arena *arena, const char *path, const char **reason)
{
    void *code = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    *reason = code ? NULL : arena_format(arena, "%s", dlerror());
    return code;
}

void *os_find_in_code(void *code, const char *name) { return dlsym(code, name); }

void os_unload_code(void *code) { dlclose(code); }

/* Memory */

int os_create_memory(size_t size)
{
    int memory = memfd_create("warpcc", MFD_CLOEXEC);
    if (memory < 0 || ftruncate(memory, (off_t)size) == 0)
        return memory;
    close(memory);
    return -1;
}

int os_share_memory(int memory) { return fcntl(memory, F_DUPFD_CLOEXEC, 0); }

size_t os_memory_size(int memory)
{
    struct stat facts;
    return fcntl(memory, F_GET_SEALS) >= 0 && fstat(memory, &facts) == 0 ? (size_t)facts.st_size : 0;
}

void os_close_memory(int memory) { close(memory); }

enum { RESERVED = MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE };

char *os_reserve(void *wanted, size_t size, size_t alignment)
{
    char *start =
        size <= SIZE_MAX - alignment ? mmap(wanted, size + alignment, PROT_NONE, RESERVED, -1, 0) : MAP_FAILED;
    if (start == MAP_FAILED)
        return NULL;
    size_t before = -(uintptr_t)start % alignment;
    if (before)
        munmap(start, before);
    munmap(start + before + size, alignment - before);
    return start + before;
}

void os_release(char *start, size_t size) { munmap(start, size); }

bool os_place(char *start, size_t size, int memory)
{
    return mmap(start, size, PROT_NONE, MAP_FIXED | (memory < 0 ? RESERVED : MAP_SHARED), memory, 0) != MAP_FAILED;
}

bool os_allow(char *start, size_t size, Access access)
{
    return mprotect(start, size, (access ? PROT_READ : PROT_NONE) | (access == ACCESS_READ_WRITE ? PROT_WRITE : 0)) ==
           0;
}
