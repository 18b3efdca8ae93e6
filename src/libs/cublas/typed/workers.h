/* workers.h: what runs a Call. The .inc files define every routine once, and each .c file includes them for one type.
 */
#ifndef WARPCC_CUBLAS_WORKERS_H
#define WARPCC_CUBLAS_WORKERS_H

#include "libs/cublas/call.h"

/* A part's scratch memory is this much for the workers, and then the BLAS's buffer. */
enum { WORKER_SCRATCH_BYTES = 40 << 20 };

LibraryFunction work_on_floats, work_on_doubles, work_on_complex_floats, work_on_complex_doubles;

#endif
