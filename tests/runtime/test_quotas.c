/* The cores and memory that a container allows. The linker sends the runtime's reading of files here. */
#include "harness.h"

#include <sched.h>

enum { MOST_FILES = 4 };

typedef struct {
    int most_cores;
    size_t memory_bytes; /* 0 for the machine's */
    const char *files[MOST_FILES][2];
} Container;

#define GROUPS "/proc/self/cgroup"
#define ROOT "/sys/fs/cgroup/"
static const Container containers[] = {
    {INT_MAX, 0, {{GROUPS, "0::/\n"}, {ROOT "/cpu.max", "max 100000\n"}, {ROOT "/memory.max", "max\n"}}},
    {1, 1 << 28, {{GROUPS, "0::/\n"}, {ROOT "/cpu.max", "50000 100000\n"}, {ROOT "/memory.max", "268435456\n"}}},
    {2, 0, {{GROUPS, "0::/\n"}, {ROOT "/cpu.max", "150000 100000\n"}}},
    {1,
     0,
     {{GROUPS, "0::/pod/job\n"}, {ROOT "/pod/job/cpu.max", "max 100000\n"}, {ROOT "/pod/cpu.max", "1000 1000\n"}}},
    {1,
     1 << 28,
     {{GROUPS, "5:memory:/job\n3:cpu,cpuacct:/job\n"},
      {ROOT "cpu/cpu.cfs_quota_us", "100000\n"},
      {ROOT "cpu/cpu.cfs_period_us", "100000\n"},
      {ROOT "memory/job/memory.limit_in_bytes", "268435456\n"}}},
    {INT_MAX, 0, {{GROUPS, "3:cpu:/\n"}, {ROOT "cpu/cpu.cfs_quota_us", "-1\n"}}},
};
static const Container *container;

FILE *__wrap_fopen(const char *path, const char *mode);
FILE *__wrap_fopen(const char *path, const char *mode)
{
    for (int i = 0; i < MOST_FILES && container->files[i][0]; i++)
        if (strcmp(path, container->files[i][0]) == 0)
            return fmemopen((char *)container->files[i][1], strlen(container->files[i][1]), mode);
    return NULL;
}

static void look_around(void)
{
    cpu_set_t allowed;
    struct cudaDeviceProp device;
    EXPECT(sched_getaffinity(0, sizeof allowed, &allowed) == 0);
    OK(cudaGetDeviceProperties(&device, 0));
    int cores = CPU_COUNT(&allowed);
    EXPECT(device.multiProcessorCount == (cores < container->most_cores ? cores : container->most_cores));
    size_t limit = container->memory_bytes;
    EXPECT(limit ? device.totalGlobalMem == limit : device.totalGlobalMem > 1 << 28);
    EXPECT(cudaMalloc(&(void *){0}, (1 << 28) + 1) == (limit ? cudaErrorMemoryAllocation : cudaSuccess));
}

int main(void)
{
    char output[256];
    unsetenv("WARPCC_THREADS");
    for (container = containers; container < containers + sizeof containers / sizeof *containers; container++)
        EXPECT(in_child(look_around, output, sizeof output) == 0);
}
