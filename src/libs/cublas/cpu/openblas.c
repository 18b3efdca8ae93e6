/* openblas.c: adapts the system's single-threaded OpenBLAS. The library holds a private copy, so a program's own BLAS
 * is left alone, and the linker sends that copy's calls of NAME to __wrap_NAME. */
#include "libs/cublas/cpu/blas.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

void *__wrap_blas_memory_alloc(int unused);
void __wrap_blas_memory_free(void *buffer);
void __wrap_gotoblas_dynamic_quit(void);
char *__wrap_getenv(const char *name);
char *__real_getenv(const char *name);

/* OpenBLAS's own pool of buffers has no lock in this build. It would also lose one at each fault. */

static _Thread_local struct {
    char *start;
    bool is_taken;
} lent;

void blas_enter(void *buffer)
{
    lent.start = (char *)buffer + -(uintptr_t)buffer % BLAS_BUFFER_ALIGNMENT;
    lent.is_taken = false;
}

void blas_leave(void) {}

void *__wrap_blas_memory_alloc(int unused)
{
    (void)unused;
    if (lent.is_taken)
        return aligned_alloc(BLAS_BUFFER_ALIGNMENT, BLAS_BUFFER_BYTES);
    lent.is_taken = true;
    return lent.start;
}

void __wrap_blas_memory_free(void *buffer)
{
    if (buffer == lent.start)
        lent.is_taken = false;
    else
        free(buffer);
}

/* Work may still be running at exit, and this would take its kernels away. */
void __wrap_gotoblas_dynamic_quit(void) {}

/* OpenBLAS chooses kernels by the CPU's model number, so on a CPU newer than itself it runs at half speed or less. */
static char *kernels_by_features(void)
{
#ifdef __x86_64__
    __builtin_cpu_init();
    if (__builtin_cpu_supports("x86-64-v4"))
        return "SkylakeX";
    if (__builtin_cpu_supports("x86-64-v3"))
        return "Haswell";
#endif
    return NULL;
}

char *__wrap_getenv(const char *name)
{
    char *value = __real_getenv(name);
    return value || strcmp(name, "OPENBLAS_CORETYPE") != 0 ? value : kernels_by_features();
}
