/* os_macos.c: os.h for macOS, with os_posix.c. */
#include "driver/os.h"

#include <limits.h>
#include <mach-o/dyld.h>
#include <unistd.h>

const char *os_own_path(void)
{
    char path[PATH_MAX];
    uint32_t size = sizeof path;
    return _NSGetExecutablePath(path, &size) == 0 ? os_real_path(path) : NULL;
}

size_t os_core_count(void) { return (size_t)sysconf(_SC_NPROCESSORS_ONLN); }
