/* os_windows.c: os.h for Windows. Names are in the program's code page, as those that it gives to fopen are. */
#include "libs/jit/os.h"

#include "support/windows/quote.h"

#include <errno.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

#define SCRATCH_PREFIX "warpcc-jit-"

static SRWLOCK lock = SRWLOCK_INIT;

void os_lock(void) { AcquireSRWLockExclusive(&lock); }

void os_unlock(void) { ReleaseSRWLockExclusive(&lock); }

static bool succeeded(bool result)
{
    DWORD code = GetLastError();
    if (!result)
        errno = code == ERROR_FILE_NOT_FOUND || code == ERROR_PATH_NOT_FOUND ? ENOENT
                : code == ERROR_ACCESS_DENIED                                ? EACCES
                                                                             : EIO;
    return result;
}

static int64_t nanoseconds_of(FILETIME time)
{
    const int64_t ticks_until_1970 = 116444736000000000, tick = 100;
    return (((int64_t)time.dwHighDateTime << 32 | time.dwLowDateTime) - ticks_until_1970) * tick;
}

int64_t os_now_nanoseconds(void)
{
    FILETIME now;
    GetSystemTimeAsFileTime(&now);
    return nanoseconds_of(now);
}

/* Files */

FileFacts os_file_facts(const char *path)
{
    WIN32_FILE_ATTRIBUTE_DATA facts;
    if (!succeeded(GetFileAttributesExA(path, GetFileExInfoStandard, &facts)))
        return (FileFacts){0};
    int64_t written = nanoseconds_of(facts.ftLastWriteTime);
    return (FileFacts){(uint64_t)nanoseconds_of(facts.ftCreationTime),
                       (uint64_t)facts.nFileSizeHigh << 32 | facts.nFileSizeLow, written, written};
}

void os_touch(const char *path)
{
    FILETIME now;
    GetSystemTimeAsFileTime(&now);
    HANDLE file = CreateFileA(path, FILE_WRITE_ATTRIBUTES, FILE_SHARE_READ, NULL, OPEN_EXISTING, 0, NULL);
    if (file != INVALID_HANDLE_VALUE) {
        SetFileTime(file, NULL, NULL, &now);
        CloseHandle(file);
    }
}

const char *os_absolute_path(Arena *arena, const char *path)
{
    char absolute[MAX_PATH];
    DWORD length = GetFullPathNameA(path, sizeof absolute, absolute, NULL);
    return length && length < sizeof absolute ? arena_format(arena, "%s", absolute) : path;
}

/* The library lies inside a program or is copied beside it, so this is the toolkit's bin, wherever that is said to be.
 */
const char *os_library_folder(Arena *arena)
{
    char own[MAX_PATH] = "", found[MAX_PATH], *name = NULL;
    HMODULE self = NULL;
    GetModuleHandleExA(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS | GET_MODULE_HANDLE_EX_FLAG_UNCHANGED_REFCOUNT,
                       (const char *)&lock, &self);
    GetModuleFileNameA(self, own, sizeof own - 1);
    const char *toolkit = getenv("CUDA_PATH"), *search = getenv("PATH");
    const char *folders = arena_format(arena, "%s\\..;%s%s%s", own, toolkit ? toolkit : "", toolkit ? "\\bin;" : "",
                                       search ? search : "");
    DWORD length = SearchPathA(folders, "warpcc.exe", NULL, sizeof found, found, &name);
    if (!length || length >= sizeof found)
        return os_absolute_path(arena, arena_format(arena, "%s\\..", own));
    return arena_format(arena, "%.*s", (int)(name - 1 - found), found);
}

Words os_list_folder(Arena *arena, const char *path)
{
    Words names = {0};
    WIN32_FIND_DATAA entry;
    HANDLE search = FindFirstFileA(arena_format(arena, "%s/*", path), &entry);
    for (bool more = search != INVALID_HANDLE_VALUE; more; more = FindNextFileA(search, &entry))
        if (strcmp(entry.cFileName, ".") != 0 && strcmp(entry.cFileName, "..") != 0)
            LIST_PUSH(arena, &names, arena_format(arena, "%s", entry.cFileName));
    FindClose(search);
    return names;
}

static bool make_folder(const char *path)
{
    return succeeded(CreateDirectoryA(path, NULL) || GetLastError() == ERROR_ALREADY_EXISTS);
}

bool os_make_folders(Arena *arena, const char *path)
{
    const char *slash = strrchr(path, '/');
    return make_folder(path) ||
           (slash && os_make_folders(arena, arena_format(arena, "%.*s", (int)(slash - path), path)) &&
            make_folder(path));
}

/* A folder inherits its rights, and this one is the user's alone. */
bool os_is_private(const char *folder)
{
    const char *own = getenv("LOCALAPPDATA");
    return own && *own && strncmp(folder, own, strlen(own)) == 0;
}

static bool has_ended(DWORD process)
{
    HANDLE handle = OpenProcess(SYNCHRONIZE, FALSE, process);
    if (!handle)
        return GetLastError() == ERROR_INVALID_PARAMETER;
    bool ended = WaitForSingleObject(handle, 0) == WAIT_OBJECT_0;
    CloseHandle(handle);
    return ended;
}

/* The file of a loaded module cannot be removed, so each process clears what ended ones have left. */
const char *os_make_scratch(Arena *arena, const char *parent)
{
    static _Atomic unsigned made;
    char temporary[MAX_PATH + 1];
    if (!parent && !succeeded(GetTempPathA(sizeof temporary, temporary)))
        return NULL;
    parent = parent ? parent : temporary;
    Words names = made ? (Words){0} : os_list_folder(arena, parent);
    FOR_EACH (name, names)
        if (strncmp(name, SCRATCH_PREFIX, strlen(SCRATCH_PREFIX)) == 0 &&
            has_ended(strtoul(name + strlen(SCRATCH_PREFIX), NULL, 10)))
            os_remove_tree(arena_format(arena, "%s/%s", parent, name));
    for (;;) {
        const char *path = arena_format(arena, "%s/" SCRATCH_PREFIX "%lu-%u", parent, GetCurrentProcessId(), made++);
        if (succeeded(CreateDirectoryA(path, NULL)))
            return path;
        if (GetLastError() != ERROR_ALREADY_EXISTS)
            return NULL;
    }
}

void os_remove_tree(const char *path)
{
    if (DeleteFileA(path) || RemoveDirectoryA(path) || GetFileAttributesA(path) & FILE_ATTRIBUTE_REPARSE_POINT)
        return;
    Arena arena = {0};
    Words names = os_list_folder(&arena, path);
    FOR_EACH (name, names)
        os_remove_tree(arena_format(&arena, "%s/%s", path, name));
    arena_free(&arena);
    RemoveDirectoryA(path);
}

/* The program gets this one's variables instead: without some, Windows and its compilers do not find their files. */
bool os_run(Arena *arena, Words argv, Words environment, const char *folder, const char *log)
{
    (void)environment;
    char *command = "";
    FOR_EACH (word, argv)
        command = arena_format(arena, "%s%s ", command, quote_for_windows(arena, word));
    SECURITY_ATTRIBUTES inherited = {sizeof inherited, .bInheritHandle = TRUE};
    HANDLE output = CreateFileA(log, FILE_APPEND_DATA, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                                &inherited, CREATE_ALWAYS, 0, NULL);
    if (!succeeded(output != INVALID_HANDLE_VALUE))
        return false;
    STARTUPINFOA start = {sizeof start, .dwFlags = STARTF_USESTDHANDLES, .hStdOutput = output, .hStdError = output};
    PROCESS_INFORMATION child;
    bool started = succeeded(
        CreateProcessA(argv.items[0], command, NULL, NULL, TRUE, CREATE_NO_WINDOW, NULL, folder, &start, &child));
    CloseHandle(output);
    if (started) {
        WaitForSingleObject(child.hProcess, INFINITE);
        CloseHandle(child.hProcess);
        CloseHandle(child.hThread);
    }
    return started;
}

/* Code */

void *os_load_code(Arena *arena, const char *path, const char **reason)
{
    DWORD mode;
    SetThreadErrorMode(SEM_FAILCRITICALERRORS, &mode); /* Code for another machine would bring up a message box. */
    HMODULE code = LoadLibraryA(os_absolute_path(arena, path));
    *reason = code ? NULL : arena_format(arena, "Windows reports error %lu", GetLastError());
    SetThreadErrorMode(mode, NULL);
    return code;
}

void *os_find_in_code(void *code, const char *name) { return (void *)GetProcAddress(code, name); }

void os_unload_code(void *code)
{
    char path[MAX_PATH] = "";
    GetModuleFileNameA(code, path, sizeof path - 1);
    FreeLibrary(code);
    char *mark = strrchr(path, '\\');
    if (mark && DeleteFileA(path)) {
        *mark = '\0';
        RemoveDirectoryA(path);
    }
}

/* Memory: see OS_MAPS_MEMORY. Nothing can be made or reserved, so the rest is never given anything. */

int os_create_memory(size_t size) { return (void)size, -1; }

int os_share_memory(int memory) { return (void)memory, -1; }

size_t os_memory_size(int memory) { return (void)memory, 0; }

void os_close_memory(int memory) { (void)memory; }

char *os_reserve(void *wanted, size_t size, size_t alignment)
{
    return (void)wanted, (void)size, (void)alignment, NULL;
}

/* NOLINTBEGIN(readability-non-const-parameter) */
void os_release(char *start, size_t size) { (void)start, (void)size; }

bool os_place(char *start, size_t size, int memory) { return (void)start, (void)size, (void)memory, false; }

bool os_allow(char *start, size_t size, Access access) { return (void)start, (void)size, (void)access, false; }
/* NOLINTEND(readability-non-const-parameter) */
