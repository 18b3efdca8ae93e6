/* cuBLAS beside the system's OpenBLAS with its own threads. Left to itself, that OpenBLAS may take a new CPU for an old
 * one, so it is told to use the same kernels. Set OPENBLAS_CORETYPE to choose them for both. */
#include "frame.h"

#include <cblas.h>
#include <cublas_v2.h>
#include <cuda_runtime_api.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { CAPACITY = 1 << 23 };

typedef struct {
    int m, n, k, batch;
} Size;

static cublasHandle_t handle;
static float *a, *b, *c, *expected;
static const float one = 1, zero = 0;

/* Each row: a name, cuBLAS's call, OpenBLAS's call, and the floating-point operations of one item. */
#define ROUTINE(name, ours, peer, operations)                                                                          \
    static void name##_ours(void *data)                                                                                \
    {                                                                                                                  \
        const Size s = *(Size *)data;                                                                                  \
        ours;                                                                                                          \
    }                                                                                                                  \
    static void name##_peer(void *data)                                                                                \
    {                                                                                                                  \
        const Size s = *(Size *)data;                                                                                  \
        for (ptrdiff_t i = 0; i < s.batch; i++)                                                                        \
            peer;                                                                                                      \
    }                                                                                                                  \
    static double name##_operations(Size s) { return (double)(operations) * s.batch; }

#define N CUBLAS_OP_N
#define LOWER CUBLAS_FILL_MODE_LOWER
#define ORDER CblasColMajor
#define PLAIN CblasNoTrans
#define PEER_SGEMM                                                                                                     \
    cblas_sgemm(ORDER, PLAIN, PLAIN, s.m, s.n, s.k, 1, a + i * s.m * s.k, s.m, b + i * s.k * s.n, s.k, 0,              \
                c + i * s.m * s.n, s.m)
#define PRODUCT (2.0 * s.m * s.n * s.k)

ROUTINE(sgemm, cublasSgemm(handle, N, N, s.m, s.n, s.k, &one, a, s.m, b, s.k, &zero, c, s.m), PEER_SGEMM, PRODUCT)
ROUTINE(batched,
        cublasSgemmStridedBatched(handle, N, N, s.m, s.n, s.k, &one, a, s.m, s.m *s.k, b, s.k, s.k *s.n, &zero, c, s.m,
                                  s.m *s.n, s.batch),
        PEER_SGEMM, PRODUCT)
ROUTINE(dgemm,
        cublasDgemm(handle, N, N, s.m, s.n, s.k, &(double){1}, (double *)a, s.m, (double *)b, s.k, &(double){0},
                    (double *)c, s.m),
        cblas_dgemm(ORDER, PLAIN, PLAIN, s.m, s.n, s.k, 1, (double *)a, s.m, (double *)b, s.k, 0, (double *)c, s.m),
        PRODUCT)
/* OpenBLAS has no such product, so its sgemm stands in. */
ROUTINE(bfloat,
        cublasGemmEx(handle, N, N, s.m, s.n, s.k, &one, a, CUDA_R_16BF, s.m, b, CUDA_R_16BF, s.k, &zero, c, CUDA_R_16BF,
                     s.m, CUBLAS_COMPUTE_32F, CUBLAS_GEMM_DEFAULT),
        PEER_SGEMM, PRODUCT)
ROUTINE(ssyrk, cublasSsyrk(handle, LOWER, N, s.n, s.k, &one, a, s.n, &zero, c, s.n),
        cblas_ssyrk(ORDER, CblasLower, PLAIN, s.n, s.k, 1, a, s.n, 0, c, s.n), PRODUCT / 2)
ROUTINE(ssymm, cublasSsymm(handle, CUBLAS_SIDE_LEFT, LOWER, s.m, s.n, &one, a, s.m, b, s.m, &zero, c, s.m),
        cblas_ssymm(ORDER, CblasLeft, CblasLower, s.m, s.n, 1, a, s.m, b, s.m, 0, c, s.m), PRODUCT)
ROUTINE(sgemv, cublasSgemv(handle, N, s.m, s.n, &one, a, s.m, b, 1, &zero, c, 1),
        cblas_sgemv(ORDER, PLAIN, s.m, s.n, 1, a, s.m, b, 1, 0, c, 1), 2.0 * s.m * s.n)
ROUTINE(ssymv, cublasSsymv(handle, LOWER, s.n, &one, a, s.n, b, 1, &zero, c, 1),
        cblas_ssymv(ORDER, CblasLower, s.n, 1, a, s.n, b, 1, 0, c, 1), 2.0 * s.n * s.n)
ROUTINE(added, cublasSgemm(handle, N, N, s.m, s.n, s.k, &one, a, s.m, b, s.k, &one, c, s.m),
        cblas_sgemm(ORDER, PLAIN, PLAIN, s.m, s.n, s.k, 1, a, s.m, b, s.k, 1, c, s.m), PRODUCT)
ROUTINE(sspmv, cublasSspmv(handle, LOWER, s.n, &one, a, b, 1, &zero, c, 1),
        cblas_sspmv(ORDER, CblasLower, s.n, 1, a, b, 1, 0, c, 1), 2.0 * s.n * s.n)
ROUTINE(sgbmv, cublasSgbmv(handle, N, s.n, s.n, s.k, s.k, &one, a, s.m, b, 1, &zero, c, 1),
        cblas_sgbmv(ORDER, PLAIN, s.n, s.n, s.k, s.k, 1, a, s.m, b, 1, 0, c, 1), 2.0 * s.m * s.n)
ROUTINE(strmv, cublasStrmv(handle, LOWER, N, CUBLAS_DIAG_UNIT, s.n, a, s.n, c, 1),
        cblas_strmv(ORDER, CblasLower, PLAIN, CblasUnit, s.n, a, s.n, c, 1), 1.0 * s.n * s.n)
ROUTINE(sger, cublasSger(handle, s.m, s.n, &one, a, 1, b, 1, c, s.m),
        cblas_sger(ORDER, s.m, s.n, 1, a, 1, b, 1, c, s.m), 2.0 * s.m * s.n)
ROUTINE(ssyr, cublasSsyr(handle, LOWER, s.n, &one, a, 1, c, s.n), cblas_ssyr(ORDER, CblasLower, s.n, 1, a, 1, c, s.n),
        1.0 * s.n * s.n)
ROUTINE(saxpy, cublasSaxpy(handle, s.m, &one, a, 1, c, 1), cblas_saxpy(s.m, 1, a, 1, c, 1), 2.0 * s.m)
ROUTINE(sdot, cublasSdot(handle, s.m, a, 1, b, 1, c), c[0] = cblas_sdot(s.m, a, 1, b, 1), 2.0 * s.m)
ROUTINE(snrm2, cublasSnrm2(handle, s.m, a, 1, c), c[0] = cblas_snrm2(s.m, a, 1), 2.0 * s.m)
ROUTINE(isamax, cublasIsamax(handle, s.m, a, 1, (int *)c), *(int *)c = (int)cblas_isamax(s.m, a, 1) + 1, s.m)

static FrameRow row;

/* Sums of small whole numbers are exact in any order. */
static bool agree(void *data)
{
    memset(c, 0, CAPACITY * sizeof *c);
    row.peer(data);
    memcpy(expected, c, CAPACITY * sizeof *c);
    memset(c, 0, CAPACITY * sizeof *c);
    row.ours(data);
    bool same = !cudaDeviceSynchronize();
    for (int i = 0; i < CAPACITY; i++)
        same &= c[i] == expected[i];
    return same;
}

#define MEASURE(routine, title, check, ...)                                                                            \
    do {                                                                                                               \
        Size size = {__VA_ARGS__};                                                                                     \
        row = (FrameRow){title, routine##_ours, routine##_peer, check, &size, routine##_operations(size), "GFLOP/s"};  \
        frame_row(&row);                                                                                               \
    } while (0)
#define SQUARE(routine, check, n) MEASURE(routine, #routine " " #n, check, n, n, n, 1)

/* OpenBLAS reads the variable as it is loaded. */
static void restart_with_best_kernels(char **argv)
{
#ifdef __x86_64__
    if (!getenv("OPENBLAS_CORETYPE") && __builtin_cpu_supports("x86-64-v3")) {
        setenv("OPENBLAS_CORETYPE", __builtin_cpu_supports("x86-64-v4") ? "SkylakeX" : "Haswell", 1);
        execv(argv[0], argv);
    }
#endif
    (void)argv;
}

int main(int argc, char **argv)
{
    restart_with_best_kernels(argv);
    if (cublasCreate(&handle) || cudaMallocManaged((void **)&a, 4 * sizeof *a * CAPACITY, cudaMemAttachGlobal))
        return 1;
    b = a + CAPACITY, c = b + CAPACITY, expected = c + CAPACITY;
    for (unsigned i = 0; i < 2 * CAPACITY; i++)
        a[i] = (float)(i * 2654435761U >> 30) - 1;

    frame_begin(argc, argv, "cuBLAS", "OpenBLAS");
    SQUARE(sgemm, agree, 16);
    SQUARE(sgemm, agree, 64);
    SQUARE(sgemm, agree, 128);
    SQUARE(sgemm, agree, 256);
    SQUARE(sgemm, agree, 1024);
    SQUARE(sgemm, agree, 2048);
    MEASURE(added, "sgemm 2048, added to C", agree, 2048, 2048, 2048, 1);
    MEASURE(sgemm, "sgemm 4096 x 32 x 1024", agree, 4096, 32, 1024, 1);
    MEASURE(batched, "sgemm 16, batch of 1000", agree, 16, 16, 16, 1000);
    SQUARE(dgemm, NULL, 1024);
    MEASURE(bfloat, "bfloat16 gemm 1024", NULL, 1024, 1024, 1024, 1);
    SQUARE(ssyrk, agree, 1024);
    SQUARE(ssymm, agree, 1024);
    SQUARE(sgemv, agree, 256);
    SQUARE(sgemv, agree, 2048);
    SQUARE(ssymv, agree, 2048);
    SQUARE(sspmv, agree, 2048);
    MEASURE(sgbmv, "sgbmv 50000, 65 diagonals", agree, 65, 50000, 32, 1);
    SQUARE(strmv, NULL, 2048);
    SQUARE(sger, agree, 2048);
    SQUARE(ssyr, agree, 2048);
    SQUARE(saxpy, agree, 4096);
    SQUARE(saxpy, agree, 40000);
    SQUARE(saxpy, agree, 4000000);
    SQUARE(sdot, agree, 4096);
    SQUARE(sdot, agree, 40000);
    SQUARE(sdot, agree, 4000000);
    SQUARE(snrm2, NULL, 4000000);
    SQUARE(isamax, agree, 40000);
    SQUARE(isamax, agree, 4000000);
    return frame_end();
}
