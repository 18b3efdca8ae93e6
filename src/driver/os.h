/* os.h: all that the driver asks of the operating system. One file implements it for each system.
 * A function that returns false or NULL leaves the reason in errno. */
#ifndef WARPCC_DRIVER_OS_H
#define WARPCC_DRIVER_OS_H

#include "driver/text.h"

#include <stdint.h>

extern const char os_null_device[];
/* Between the folders of PATH. */
extern const char os_path_separator[];
/* Between the parts of a path. The driver itself writes the first. */
extern const char os_folder_marks[];
/* A POSIX shell. */
extern const char os_shell[];

typedef enum { FILE_MISSING, FILE_REGULAR, FILE_FOLDER, FILE_SPECIAL } FileKind;

FileKind os_file_kind(const char *path);
/* 0 if it cannot be told. */
uint64_t os_file_size(const char *path);
/* Whether the name, such as /dev/stdout, stands for whatever the driver has open, which may be a regular file. */
bool os_names_stream(const char *path);
bool os_same_file(const char *a, const char *b);
/* Of a leading "/", "C:" or "C:\". */
size_t os_root_length(const char *path);
const char *os_absolute_path(const char *path);
/* With links resolved. */
const char *os_real_path(const char *path);
/* The names in a folder, sorted, without "." and "..". */
Strings os_list_folder(const char *path);
/* With a zero byte after the last one. */
const char *os_read_file(const char *path);
bool os_file_contains(const char *path, const char *bytes);
/* A name in `parent` that nobody can guess; NULL stands for the system's folder for temporary files. */
const char *os_temporary_name(const char *parent);
/* Fails if it exists. */
bool os_make_private_folder(const char *path);
/* With its parents, unless it exists. */
bool os_make_folders(const char *path);
/* Fails if anything has that name, even a broken link. It leaves a whole file or none. */
bool os_create_file(const char *path, const char *text, bool is_program);
bool os_make_link(const char *path, const char *target);
bool os_replace_file(const char *from, const char *to);
void os_remove_tree(const char *path);

/* The driver's own file, with links resolved. */
const char *os_own_path(void);
/* NULL if there is no such program. A name without a folder is looked for in PATH. */
const char *os_find_program(const char *name);
/* Where clang and LLVM's other programs are. */
const char *os_llvm_folder(void);
/* A word as this system's command lines have it. */
const char *os_quote(const char *word);
void os_set_environment(const char *name, const char *value);
bool os_errors_go_to_terminal(void);
size_t os_core_count(void);

typedef long ProcessId;

typedef struct {
    ProcessId process;   /* 0 if nothing ended, but the driver was asked to stop */
    int status;          /* 0 for success */
    const char *crash;   /* if not NULL, what ended the process against its will */
    bool is_interrupted; /* by the same request to stop as the driver got, or by a closed pipe */
} ProcessEnd;

/* From here on, a request to stop, such as Ctrl-C, is only seen by os_wait… */
void os_hold_interrupts(void);
/* …until this lets it take effect. */
void os_release_interrupts(void);
/* If `errors` is not NULL, the process writes its standard error to that file. */
bool os_start(Strings argv, const char *errors, ProcessId *process);
/* The process writes both its output and its errors to `log`. */
bool os_start_logged(Strings argv, const char *log, ProcessId *process);
ProcessEnd os_wait(void);
/* Returns once the process has ended. */
void os_stop(ProcessId process);
/* Runs a command with no output. */
bool os_succeeds(Strings argv);
/* The program takes the driver's place. Returns only if it cannot be started. */
void os_become(Strings argv);

#endif
