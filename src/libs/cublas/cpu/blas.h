/* blas.h: the CPU's BLAS, set up to start no threads, and to be called by many of the runtime's at once. */
#ifndef WARPCC_CUBLAS_BLAS_H
#define WARPCC_CUBLAS_BLAS_H

#include <cblas.h>

/* OpenBLAS's BUFFER_SIZE on any CPU is at most 128 MiB. It touches little of that. */
enum { BLAS_BUFFER_ALIGNMENT = 64 * 1024, BLAS_BUFFER_BYTES = (128 << 20) + 2 * BLAS_BUFFER_ALIGNMENT };

/* Around a thread's calls of the BLAS, which may work in `buffer`, of that size. */
void blas_enter(void *buffer);
void blas_leave(void);

#endif
