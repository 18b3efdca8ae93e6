/* accelerate.c: adapts the BLAS that every Mac has. */
#include "libs/cublas/cpu/blas.h"

#include <dlfcn.h>

/* So that a link needs only -lcublas. */
__asm__(".linker_option \"-framework\", \"Accelerate\"");

enum { SINGLE_THREADED = 1 };

/* They exist from macOS 15, and concern the calling thread. Before that, a large piece may use the system's threads. */
static unsigned (*get_threading)(void);
static int (*set_threading)(unsigned threading);

__attribute__((constructor)) static void find_threading(void)
{
    get_threading = (unsigned (*)(void))dlsym(RTLD_DEFAULT, "BLASGetThreading");
    set_threading = (int (*)(unsigned))dlsym(RTLD_DEFAULT, "BLASSetThreading");
}

static _Thread_local unsigned programs_threading;

void blas_enter(void *buffer)
{
    (void)buffer;
    if (get_threading && set_threading) {
        programs_threading = get_threading();
        set_threading(SINGLE_THREADED);
    }
}

void blas_leave(void)
{
    if (get_threading && set_threading)
        set_threading(programs_threading);
}
