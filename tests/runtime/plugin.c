/* A library that registers a kernel as clang's code does, and leaves it running. */
#include "harness.h"

#include <unistd.h>

static const void *kernel;

static void count_slowly(WarpccThread *thread)
{
    usleep(2000);
    ++*(_Atomic int *)argument_of(thread->block);
}

__attribute__((constructor)) static void load(void)
{
    kernel = register_kernel((WarpccKernel){.run_thread = count_slowly});
    atexit(unregister_kernel);
}

void plugin_count(int blocks, void *count);
void plugin_count(int blocks, void *count) { launch_in(NULL, kernel, line_of((uint32_t)blocks), line_of(1), count); }
