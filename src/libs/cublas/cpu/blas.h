/* blas.h: the CPU's BLAS, set up to start no threads, and to be called by many of the runtime's at once. */
#ifndef WARPCC_CUBLAS_BLAS_H
#define WARPCC_CUBLAS_BLAS_H

#include <cblas.h>
#include <stdbool.h>

#if defined(_WIN32) || defined(__APPLE__)
/* Their BLAS has buffers of its own, and Windows would count all of this one as used. */
enum { BLAS_BUFFER_BYTES = 0 };
#else
/* OpenBLAS's BUFFER_SIZE is 16 MiB on i386, and at most 128 MiB on any CPU. It touches little of that. */
enum {
    BLAS_BUFFER_ALIGNMENT = 64 * 1024,
    BLAS_BUFFER_BYTES = ((sizeof(void *) == 4 ? 16 : 128) << 20) + 2 * BLAS_BUFFER_ALIGNMENT
};
#endif

#ifdef _WIN32
/* Loads it. If that fails, the user is told once. */
bool blas_is_present(void);
void *blas_find(const char *name);
#define BLAS_FUNCTION(name)                                                                                            \
    __extension__({                                                                                                    \
        static void *_Atomic found;                                                                                    \
        (__typeof__(&name))(found ? found : (found = blas_find(#name)));                                               \
    })
#else
static inline bool blas_is_present(void) { return true; }
#define BLAS_FUNCTION(name) name
#endif

/* Around a thread's calls of the BLAS, which may work in `buffer`, of BLAS_BUFFER_BYTES. */
void blas_enter(void *buffer);
void blas_leave(void);

#endif
