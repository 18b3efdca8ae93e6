/* os_linux.c: os.h for Linux, with os_posix.c. */
#include "driver/os.h"

#include <sched.h>

const char *os_own_path(void) { return os_real_path("/proc/self/exe"); }

size_t os_core_count(void)
{
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? (size_t)CPU_COUNT(&cores) : 1;
}
