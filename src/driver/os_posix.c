/* os_posix.c: the parts of os.h that Linux and macOS share. */
#include "driver/os.h"

#include "driver/environment.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <inttypes.h>
#include <limits.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/random.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ; // NOLINT(readability-redundant-declaration): macOS has it in no header

const char os_null_device[] = "/dev/null";
const char os_path_separator[] = ":";
const char os_folder_marks[] = "/";
const char os_shell[] = "/bin/sh";

FileKind os_file_kind(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return FILE_MISSING;
    if (S_ISDIR(status.st_mode))
        return FILE_FOLDER;
    return S_ISREG(status.st_mode) ? FILE_REGULAR : FILE_SPECIAL;
}

uint64_t os_file_size(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 ? (uint64_t)status.st_size : 0;
}

bool os_names_stream(const char *path) { return text_match(path, "/dev/stdout|/dev/stderr|/dev/fd/*|/proc/self/fd/*"); }

bool os_same_file(const char *a, const char *b)
{
    struct stat first;
    struct stat second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

size_t os_root_length(const char *path) { return path[0] == '/'; }

const char *os_real_path(const char *path) { return realpath(path, arena_alloc(&driver_arena, PATH_MAX)); }

const char *os_absolute_path(const char *path) { return path[0] == '/' ? path : path_join(os_real_path("."), path); }

Strings os_list_folder(const char *path)
{
    Strings names = {0};
    DIR *folder = opendir(path);
    if (!folder)
        return names;
    for (const struct dirent *entry = readdir(folder); entry; entry = readdir(folder))
        if (!text_equal(entry->d_name, ".") && !text_equal(entry->d_name, ".."))
            APPEND(&names, text_format("%s", entry->d_name));
    closedir(folder);
    return strings_sorted(names);
}

const char *os_read_file(const char *path)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        return NULL;
    char *line = NULL;
    size_t capacity = 0;
    ssize_t length = getdelim(&line, &capacity, '\0', file);
    const char *text = ferror(file) ? NULL : text_prefix(length > 0 ? line : "", length > 0 ? (size_t)length : 0);
    free(line);
    fclose(file);
    return text;
}

bool os_file_contains(const char *path, const char *bytes)
{
    int file = open(path, O_RDONLY);
    if (file < 0)
        return false;
    size_t size = (size_t)lseek(file, 0, SEEK_END);
    void *data = mmap(NULL, size, PROT_READ, MAP_PRIVATE, file, 0);
    close(file);
    if (data == MAP_FAILED)
        return false;
    bool found = memmem(data, size, bytes, strlen(bytes)) != NULL;
    munmap(data, size);
    return found;
}

const char *os_temporary_name(const char *parent)
{
    uint64_t random = 0;
    getentropy(&random, sizeof random);
    if (parent)
        return path_join(parent, text_format(".warpcc-%016" PRIx64, random));
    const char *chosen = environment_value("TMPDIR");
    return path_join(chosen ? chosen : P_tmpdir, text_format("warpcc-%016" PRIx64, random));
}

bool os_make_private_folder(const char *path) { return mkdir(path, S_IRWXU) == 0; }

bool os_make_folders(const char *path)
{
    if (os_file_kind(path) == FILE_FOLDER)
        return true;
    if (text_equal(path_folder(path), path) || !os_make_folders(path_folder(path)))
        return false;
    return mkdir(path, ACCESSPERMS) == 0 || (errno == EEXIST && os_file_kind(path) == FILE_FOLDER);
}

bool os_create_file(const char *path, const char *text, bool is_program)
{
    int file = open(path, O_WRONLY | O_CREAT | O_EXCL, is_program ? ACCESSPERMS : DEFFILEMODE);
    if (file < 0)
        return false;
    bool is_written = dprintf(file, "%s", text) >= 0;
    if (close(file) == 0 && is_written)
        return true;
    unlink(path);
    return false;
}

bool os_make_link(const char *path, const char *target) { return symlink(target, path) == 0; }

bool os_replace_file(const char *from, const char *to) { return rename(from, to) == 0; }

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *position)
{
    (void)status, (void)kind, (void)position;
    remove(path);
    return 0;
}

void os_remove_tree(const char *path) { nftw(path, remove_entry, 4, FTW_DEPTH | FTW_PHYS); }

static bool can_run(const char *path) { return os_file_kind(path) == FILE_REGULAR && access(path, X_OK) == 0; }

const char *os_find_program(const char *name)
{
    if (strchr(name, '/'))
        return can_run(name) ? name : NULL;
    Strings folders = environment_folders("PATH");
    FOR_EACH (folder, folders)
        if (can_run(path_join(folder, name)))
            return path_join(folder, name);
    return NULL;
}

const char *os_llvm_folder(void) { return WARPCC_LLVM_BIN; }

const char *os_quote(const char *word) { return text_quote(word); }

void os_set_environment(const char *name, const char *value) { setenv(name, value, 1); }

bool os_errors_go_to_terminal(void) { return isatty(STDERR_FILENO) && !text_equal(getenv("TERM"), "dumb"); }

static sigset_t held_signals;
static sigset_t original_mask;

static void do_nothing(int number) { (void)number; }

void os_hold_interrupts(void)
{
    static const int interrupts[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE, SIGXFSZ};
    sigemptyset(&held_signals);
    for (size_t i = 0; i < COUNT_OF(interrupts); i++) {
        struct sigaction action;
        if (sigaction(interrupts[i], NULL, &action) == 0 && action.sa_handler != SIG_IGN) /* as under nohup */
            sigaddset(&held_signals, interrupts[i]);
    }
    signal(SIGCHLD, do_nothing); /* macOS may drop a signal whose action is to ignore it, even while it is blocked. */
    sigaddset(&held_signals, SIGCHLD);
    sigprocmask(SIG_BLOCK, &held_signals, &original_mask);
}

void os_release_interrupts(void) { sigprocmask(SIG_SETMASK, &original_mask, NULL); }

static char *const *terminated(Strings argv)
{
    char **copy = ARENA_ARRAY(&driver_arena, char *, argv.count + 1);
    memcpy((void *)copy, (const void *)argv.items, argv.count * sizeof *copy);
    return copy;
}

static bool spawn(Strings argv, const char *output, const char *errors, pid_t *process)
{
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    if (output)
        posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, output, O_WRONLY | O_CREAT | O_APPEND,
                                         S_IRUSR | S_IWUSR);
    if (errors)
        posix_spawn_file_actions_addopen(&files, STDERR_FILENO, errors, O_WRONLY | O_CREAT | O_APPEND,
                                         S_IRUSR | S_IWUSR);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigmask(&attributes, &original_mask);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK);
    int error = posix_spawnp(process, argv.items[0], &files, &attributes, terminated(argv), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    errno = error;
    return error == 0;
}

bool os_start(Strings argv, const char *errors, ProcessId *process)
{
    pid_t child = 0;
    static const char *const settings[][2] = {
        /* With glibc, a heap of huge pages saves clang a seventh of its time. */
        {"GLIBC_TUNABLES", "glibc.malloc.hugetlb=1:glibc.malloc.top_pad=16000000"},
        /* clang 19 takes a full disk for a crash, and would leave the files behind with which it names its frames. */
        {"LLVM_DISABLE_SYMBOLIZATION", "1"},
    };
    bool is_ours[COUNT_OF(settings)];
    for (size_t i = 0; i < COUNT_OF(settings); i++)
        is_ours[i] = !getenv(settings[i][0]) && setenv(settings[i][0], settings[i][1], 1) == 0;
    bool started = spawn(argv, NULL, errors, &child);
    for (size_t i = 0; i < COUNT_OF(settings); i++)
        if (is_ours[i])
            unsetenv(settings[i][0]);
    *process = child;
    return started;
}

bool os_start_logged(Strings argv, const char *log, ProcessId *process)
{
    pid_t child = 0;
    bool started = spawn(argv, log, log, &child);
    *process = child;
    return started;
}

static ProcessEnd describe_end(pid_t child, int status)
{
    if (!WIFSIGNALED(status))
        return (ProcessEnd){child, status};
    sigset_t pending;
    sigpending(&pending);
    int number = WTERMSIG(status);
    bool is_interrupted = number == SIGPIPE || sigismember(&pending, number);
    return (ProcessEnd){child, status, is_interrupted ? NULL : strsignal(number), is_interrupted};
}

ProcessEnd os_wait(void)
{
    for (;;) {
        int status = 0;
        pid_t child = waitpid(-1, &status, WNOHANG);
        if (child > 0)
            return describe_end(child, status);
        int received = 0;
        sigwait(&held_signals, &received);
        if (received != SIGCHLD) {
            raise(received); /* It stays pending until os_release_interrupts. */
            return (ProcessEnd){0};
        }
    }
}

void os_stop(ProcessId process)
{
    kill((pid_t)process, SIGTERM);
    waitpid((pid_t)process, NULL, 0);
}

bool os_succeeds(Strings argv)
{
    pid_t child = 0;
    int status = 0;
    return spawn(argv, os_null_device, os_null_device, &child) && waitpid(child, &status, 0) == child && status == 0;
}

void os_become(Strings argv) { execvp(argv.items[0], terminated(argv)); }
