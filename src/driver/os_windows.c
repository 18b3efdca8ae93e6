/* os_windows.c: os.h for Windows 10, version 1903, and later.
 *
 * The manifest in support/windows makes UTF-8 the process's code page, so the system's and the C library's functions
 * for narrow strings take any name, and main gets its arguments in UTF-8. Paths made here have forward slashes. */
#define _CRT_RAND_S
#include "driver/os.h"

#include "driver/toolkit.h"
#include "support/bytes.h"
#include "support/windows/quote.h"

#include <errno.h>
#include <io.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

const char os_null_device[] = "NUL";
const char os_path_separator[] = ";";
const char os_folder_marks[] = "/\\";
const char os_shell[] = "sh";

enum { PATH_BYTES = 3 * 32768, MOST_COMMAND_UNITS = 32767 };

/* Puts the reason for the last failure in errno. */
static bool succeeded(bool result)
{
    static const struct {
        DWORD code;
        int number;
    } reasons[] = {
        {ERROR_FILE_NOT_FOUND, ENOENT},
        {ERROR_PATH_NOT_FOUND, ENOENT},
        {ERROR_BAD_NETPATH, ENOENT},
        {ERROR_ACCESS_DENIED, EACCES},
        {ERROR_SHARING_VIOLATION, EBUSY},
        {ERROR_PRIVILEGE_NOT_HELD, EPERM},
        {ERROR_FILE_EXISTS, EEXIST},
        {ERROR_ALREADY_EXISTS, EEXIST},
        {ERROR_DISK_FULL, ENOSPC},
        {ERROR_NOT_ENOUGH_MEMORY, ENOMEM},
        {ERROR_BAD_EXE_FORMAT, ENOEXEC},
        {ERROR_INVALID_NAME, EINVAL},
        {ERROR_FILENAME_EXCED_RANGE, ENAMETOOLONG},
    };
    if (result)
        return true;
    errno = EIO;
    for (size_t i = 0; i < COUNT_OF(reasons); i++)
        if (reasons[i].code == GetLastError())
            errno = reasons[i].number;
    return false;
}

/* Files */

static HANDLE open_file(const char *path, DWORD access, DWORD creation)
{
    const DWORD sharing = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
    HANDLE file = CreateFileA(path, access, sharing, NULL, creation, FILE_FLAG_BACKUP_SEMANTICS, NULL);
    return succeeded(file != INVALID_HANDLE_VALUE) ? file : NULL;
}

/* Follows links. */
static FileKind examine(const char *path, BY_HANDLE_FILE_INFORMATION *facts)
{
    HANDLE file = open_file(path, 0, OPEN_EXISTING);
    if (!file)
        return FILE_MISSING;
    bool is_stored = GetFileType(file) == FILE_TYPE_DISK && GetFileInformationByHandle(file, facts);
    CloseHandle(file);
    if (!is_stored)
        return FILE_SPECIAL;
    return facts->dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? FILE_FOLDER : FILE_REGULAR;
}

FileKind os_file_kind(const char *path) { return examine(path, &(BY_HANDLE_FILE_INFORMATION){0}); }

uint64_t os_file_size(const char *path)
{
    WIN32_FILE_ATTRIBUTE_DATA facts;
    if (!GetFileAttributesExA(path, GetFileExInfoStandard, &facts))
        return 0;
    return (uint64_t)facts.nFileSizeHigh << 32 | facts.nFileSizeLow;
}

bool os_names_stream(const char *path) { return text_is_one_of(path, "CON|CONOUT$"); }

bool os_same_file(const char *a, const char *b)
{
    BY_HANDLE_FILE_INFORMATION first = {0}, second = {0};
    return examine(a, &first) && examine(b, &second) && first.dwVolumeSerialNumber == second.dwVolumeSerialNumber &&
           first.nFileIndexHigh == second.nFileIndexHigh && first.nFileIndexLow == second.nFileIndexLow;
}

size_t os_root_length(const char *path)
{
    size_t drive = path[0] && path[1] == ':' ? 2 : 0;
    return drive + (path[drive] == '/' || path[drive] == '\\');
}

static char path_buffer[PATH_BYTES];

/* What a call that returned `length` has left in path_buffer, in its everyday form. */
static const char *take_path(DWORD length)
{
    if (!succeeded(length && length < sizeof path_buffer))
        return NULL;
    const char *path = text_replace(path_buffer, "\\", "/");
    if (text_starts(path, "//?/UNC/"))
        return text_format("//%s", path + strlen("//?/UNC/"));
    return text_starts(path, "//?/") ? path + strlen("//?/") : path;
}

const char *os_real_path(const char *path)
{
    HANDLE file = open_file(path, 0, OPEN_EXISTING);
    if (!file)
        return NULL;
    const char *real = take_path(GetFinalPathNameByHandleA(file, path_buffer, sizeof path_buffer, 0));
    CloseHandle(file);
    return real ? real : os_absolute_path(path); /* Some RAM disks and shared folders cannot tell. */
}

const char *os_absolute_path(const char *path)
{
    const char *absolute = take_path(GetFullPathNameA(path, sizeof path_buffer, path_buffer, NULL));
    return absolute ? absolute : path;
}

Strings os_list_folder(const char *path)
{
    Strings names = {0};
    WIN32_FIND_DATAA entry;
    HANDLE search = FindFirstFileA(path_join(path, "*"), &entry);
    if (search == INVALID_HANDLE_VALUE)
        return names;
    do
        if (!text_is_one_of(entry.cFileName, ".|.."))
            APPEND(&names, text_format("%s", entry.cFileName));
    while (FindNextFileA(search, &entry));
    FindClose(search);
    return strings_sorted(names);
}

/* Maps a file that is not empty. */
static const char *map_file(const char *path, size_t *size)
{
    HANDLE file = open_file(path, GENERIC_READ, OPEN_EXISTING);
    if (!file)
        return NULL;
    LARGE_INTEGER length = {0};
    GetFileSizeEx(file, &length);
    *size = (size_t)length.QuadPart;
    HANDLE mapping = CreateFileMappingA(file, NULL, PAGE_READONLY, 0, 0, NULL);
    const char *data = mapping ? MapViewOfFile(mapping, FILE_MAP_READ, 0, 0, 0) : NULL;
    succeeded(data);
    if (mapping)
        CloseHandle(mapping);
    CloseHandle(file);
    return data;
}

/* Compilers end their lines with CR LF here. */
const char *os_read_file(const char *path)
{
    size_t size = SIZE_MAX;
    const char *data = map_file(path, &size);
    if (!data)
        return size == 0 && os_file_kind(path) != FILE_FOLDER ? "" : NULL;
    const char *text = text_prefix(data, size);
    UnmapViewOfFile(data);
    return text_replace(text, "\r\n", "\n");
}

bool os_file_contains(const char *path, const char *bytes)
{
    size_t size = 0;
    const char *data = map_file(path, &size);
    if (!data)
        return false;
    bool found = bytes_find((Bytes){data, size}, bytes_of_text(bytes));
    UnmapViewOfFile(data);
    return found;
}

const char *os_temporary_name(const char *parent)
{
    unsigned high = 0, low = 0;
    rand_s(&high);
    rand_s(&low);
    const char *name = text_format("%swarpcc-%08x%08x", parent ? "." : "", high, low);
    return path_join(parent ? parent : take_path(GetTempPathA(sizeof path_buffer, path_buffer)), name);
}

/* The folder for temporary files is each user's own already, and an output must inherit the rights of its folder. */
bool os_make_private_folder(const char *path) { return succeeded(CreateDirectoryA(path, NULL)); }

bool os_make_folders(const char *path)
{
    if (os_file_kind(path) == FILE_FOLDER)
        return true;
    if (text_equal(path_folder(path), path) || !os_make_folders(path_folder(path)))
        return false;
    return os_make_private_folder(path) || (errno == EEXIST && os_file_kind(path) == FILE_FOLDER);
}

bool os_create_file(const char *path, const char *text, bool is_program)
{
    (void)is_program;
    const DWORD flags = FILE_FLAG_OPEN_REPARSE_POINT;
    HANDLE file = CreateFileA(path, GENERIC_WRITE, 0, NULL, CREATE_NEW, flags, NULL);
    if (!succeeded(file != INVALID_HANDLE_VALUE))
        return false;
    DWORD written;
    bool is_written = succeeded(WriteFile(file, text, (DWORD)strlen(text), &written, NULL));
    CloseHandle(file);
    if (!is_written)
        DeleteFileA(path);
    return is_written;
}

bool os_make_link(const char *path, const char *target)
{
    enum { WITHOUT_PRIVILEGE = 2 }; /* in developer mode */
    DWORD kind = os_file_kind(target) == FILE_FOLDER ? SYMBOLIC_LINK_FLAG_DIRECTORY : 0;
    return succeeded(CreateSymbolicLinkA(path, text_replace(target, "/", "\\"), kind | WITHOUT_PRIVILEGE));
}

bool os_replace_file(const char *from, const char *to)
{
    /* A virus scanner holds a new file for a moment. */
    enum { TRIES = 40, PAUSE_MILLISECONDS = 50 };
    for (int tries = 1; !succeeded(MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING)); tries++) {
        if (tries == TRIES || (errno != EBUSY && errno != EACCES))
            return false;
        Sleep(PAUSE_MILLISECONDS);
    }
    return true;
}

void os_remove_tree(const char *path)
{
    DWORD attributes = GetFileAttributesA(path);
    if (attributes == INVALID_FILE_ATTRIBUTES)
        return;
    bool is_folder = attributes & FILE_ATTRIBUTE_DIRECTORY, is_link = attributes & FILE_ATTRIBUTE_REPARSE_POINT;
    Strings names = is_folder && !is_link ? os_list_folder(path) : (Strings){0};
    FOR_EACH (name, names)
        os_remove_tree(path_join(path, name));
    (is_folder ? RemoveDirectoryA : DeleteFileA)(path);
}

/* Programs */

const char *os_own_path(void)
{
    const char *path = take_path(GetModuleFileNameA(NULL, path_buffer, sizeof path_buffer));
    return path ? os_real_path(path) : NULL;
}

/* A batch file is no program: cmd would read its arguments as commands. */
static const char *program_at(const char *path)
{
    if (_stricmp(path_suffix(path), ".exe") != 0)
        path = text_format("%s.exe", path);
    return os_file_kind(path) == FILE_REGULAR ? path : NULL;
}

/* Unlike the system's search, this leaves out the current folder. */
const char *os_find_program(const char *name)
{
    if (path_name(name) != name)
        return program_at(name);
    const char *search = getenv("PATH");
    Strings folders = text_split(text_replace(search ? search : "", "\"", ""), os_path_separator);
    FOR_EACH (folder, folders)
        if (program_at(path_join(folder, name)))
            return program_at(path_join(folder, name));
    return NULL;
}

const char *os_llvm_folder(void)
{
    const char *on_path = os_find_program("clang"), *programs = getenv("ProgramFiles");
    Strings folders = {0};
    ADD(&folders, toolkit_path("llvm/bin"), WARPCC_LLVM_BIN, on_path ? path_folder(on_path) : NULL,
        programs ? path_join(programs, "LLVM/bin") : NULL);
    FOR_EACH (folder, folders)
        if (program_at(path_join(folder, "clang")))
            return folder;
    return folders.items[0];
}

void os_set_environment(const char *name, const char *value) { _putenv(text_format("%s=%s", name, value)); }

bool os_errors_go_to_terminal(void)
{
    DWORD mode;
    return GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode) && mode & ENABLE_VIRTUAL_TERMINAL_PROCESSING;
}

size_t os_core_count(void)
{
    size_t cores = GetActiveProcessorCount(ALL_PROCESSOR_GROUPS);
    return cores < MAXIMUM_WAIT_OBJECTS ? cores : MAXIMUM_WAIT_OBJECTS - 1; /* what os_wait can watch */
}

const char *os_quote(const char *word) { return quote_for_windows(&driver_arena, word); }

/* Processes */

/* The first is an event, which is set when the driver is asked to stop. The rest are its running children. */
static HANDLE awaited[MAXIMUM_WAIT_OBJECTS];
static DWORD awaited_count = 1;

static BOOL WINAPI note_interrupt(DWORD kind)
{
    (void)kind;
    return SetEvent(awaited[0]);
}

void os_hold_interrupts(void)
{
    if (!awaited[0])
        awaited[0] = CreateEventA(NULL, TRUE, FALSE, NULL);
    SetConsoleCtrlHandler(note_interrupt, TRUE);
}

void os_release_interrupts(void)
{
    SetConsoleCtrlHandler(note_interrupt, FALSE);
    if (WaitForSingleObject(awaited[0], 0) == WAIT_OBJECT_0)
        ExitProcess(STATUS_CONTROL_C_EXIT);
}

/* A handle for a child to inherit: of a file to append to, or else one of the driver's own. */
static HANDLE stream_for_child(const char *path, DWORD own)
{
    HANDLE self = GetCurrentProcess(), copy = NULL;
    HANDLE stream = path ? open_file(path, FILE_APPEND_DATA, OPEN_ALWAYS) : GetStdHandle(own);
    DuplicateHandle(self, stream, self, &copy, 0, TRUE,
                    path ? DUPLICATE_SAME_ACCESS | DUPLICATE_CLOSE_SOURCE : DUPLICATE_SAME_ACCESS);
    return copy;
}

static HANDLE spawn(Strings argv, const char *output, const char *errors)
{
    const char *program = os_find_program(argv.items[0]);
    Strings words = {0};
    FOR_EACH (word, argv)
        APPEND(&words, os_quote(word));
    char *command = (char *)strings_join(words, " ");
    if (!program || MultiByteToWideChar(CP_UTF8, 0, command, -1, NULL, 0) > MOST_COMMAND_UNITS) {
        errno = program ? E2BIG : ENOENT;
        return NULL;
    }
    STARTUPINFOA start = {sizeof start, .dwFlags = STARTF_USESTDHANDLES};
    start.hStdInput = stream_for_child(NULL, STD_INPUT_HANDLE);
    start.hStdOutput = stream_for_child(output, STD_OUTPUT_HANDLE);
    start.hStdError = stream_for_child(errors, STD_ERROR_HANDLE);
    PROCESS_INFORMATION child = {0};
    fflush(NULL);
    if (succeeded(CreateProcessA(program, command, NULL, NULL, TRUE, 0, NULL, NULL, &start, &child)))
        CloseHandle(child.hThread);
    CloseHandle(start.hStdInput);
    CloseHandle(start.hStdOutput);
    CloseHandle(start.hStdError);
    return child.hProcess;
}

static bool start_child(Strings argv, const char *output, const char *errors, ProcessId *process)
{
    HANDLE child = spawn(argv, output, errors);
    if (child) {
        awaited[awaited_count++] = child;
        *process = (ProcessId)GetProcessId(child);
    }
    return child;
}

bool os_start(Strings argv, const char *errors, ProcessId *process) { return start_child(argv, NULL, errors, process); }

bool os_start_logged(Strings argv, const char *log, ProcessId *process) { return start_child(argv, log, log, process); }

/* Waits for a child, and returns its status. */
static DWORD reap(HANDLE child)
{
    DWORD status = EXIT_FAILURE;
    WaitForSingleObject(child, INFINITE);
    GetExitCodeProcess(child, &status);
    CloseHandle(child);
    return status;
}

static HANDLE stop_awaiting(DWORD index)
{
    HANDLE child = awaited[index];
    awaited[index] = awaited[--awaited_count];
    return child;
}

ProcessEnd os_wait(void)
{
    const DWORD kind_of_status = 0xf0000000, system_error = 0xc0000000;
    DWORD index = WaitForMultipleObjects(awaited_count, awaited, FALSE, INFINITE) - WAIT_OBJECT_0;
    if (index == 0 || index >= awaited_count)
        return (ProcessEnd){0};
    ProcessId process = (ProcessId)GetProcessId(awaited[index]);
    DWORD status = reap(stop_awaiting(index));
    bool crashed = (status & kind_of_status) == system_error && status != STATUS_CONTROL_C_EXIT;
    return (ProcessEnd){process, (int)status, crashed ? text_format("exception 0x%08lX", status) : NULL,
                        status == STATUS_CONTROL_C_EXIT};
}

void os_stop(ProcessId process)
{
    for (DWORD i = 1; i < awaited_count; i++) {
        if ((ProcessId)GetProcessId(awaited[i]) == process) {
            TerminateProcess(awaited[i], STATUS_CONTROL_C_EXIT);
            reap(stop_awaiting(i));
        }
    }
}

bool os_succeeds(Strings argv)
{
    HANDLE child = spawn(argv, os_null_device, os_null_device);
    return child && reap(child) == 0;
}

/* No program can take another's place here, so the driver stays, and leaves Ctrl-C to the program. */
void os_become(Strings argv)
{
    HANDLE child = spawn(argv, NULL, NULL);
    if (!child)
        return;
    os_hold_interrupts();
    ExitProcess(reap(child));
}
