/* call.h: one call of cuBLAS, whatever its interface, routine and types.
 *
 * The functions in api/ only fill in a Call. call_submit checks it against its row of the table in routines.c, and puts
 * it on a stream. There a worker of typed/ does one piece of one item of the batch at a time, with the CPU's BLAS. */
#ifndef WARPCC_CUBLAS_CALL_H
#define WARPCC_CUBLAS_CALL_H

#include "libs/common/library.h"

#include <warpcc/blas/types.h>

/* clang-format off */
typedef enum {
    AMAX, AMIN, ASUM, NRM2, DOT, DOTC, AXPY, COPY, SWAP, SCAL, ROT, ROTM, ROTG, ROTMG,
    GEMV, GBMV, TRMV, TRSV, TBMV, TBSV, TPMV, TPSV, SYMV, HEMV, HBMV, HPMV,
    GER, GERC, SYR, SYR2, HER, HER2, HPR, HPR2, TPTTR, TRTTP,
    GEMM, SYMM, HEMM, SYRK, SYR2K, SYRKX, HERK, HER2K, HERKX, TRSM, TRMM, TRMM_IN_PLACE,
    GEAM, DGMM, GETRF, GETRS, GETRI, MATINV, GEQRF, GELS,
    MIXED_GEMV, MIXED_GEMM, LT_MATMUL, LT_TRANSFORM,
    ROUTINE_COUNT
} Routine;
/* clang-format on */

typedef struct {
    char *at;
    int64_t step;   /* a matrix's leading dimension, or a vector's increment */
    int64_t stride; /* between the items of a batch */
    cudaDataType type;
    bool is_list; /* `at` holds the address of each item */
    bool is_row_major;
} Operand;

typedef struct {
    const void *at;
    cudaDataType type;
    bool is_copied; /* from the host, which may change it before the work runs */
    double copy[2];
} Scalar;

/* Members that a routine lacks are 0. Those that share a place are never both used. */
typedef struct {
    Routine routine;
    cublasOperation_t transa, transb;
    cublasFillMode_t uplo;
    cublasSideMode_t side;
    cublasDiagType_t diag;
    int64_t m, n, k, kl, ku, batch;
    Operand a, d, result;
    union {
        Operand b, x;
    };
    union {
        Operand c, y;
    };
    union {
        Scalar alpha, cosine;
    };
    union {
        Scalar beta, sine;
    };
    int *pivots, *infos, *bad_parameter;
    int compute;                /* a cublasComputeType_t, if the caller gave one */
    cublasGemmAlgo_t algorithm; /* all are the same here */
    cudaDataType execution;
    bool is_batched, has_execution;

    /* call_submit sets these. */
    cudaDataType type; /* that of the arithmetic: one of the four */
    uint32_t pieces;   /* of each item */
} Call;

/* Three kinds of call have more after the Call. */

typedef struct {
    Call call;
    double matrix[5]; /* copied from the host, if call.a.at is NULL */
} RotmCall;

enum { MAX_REDUCTION_PIECES = 64 };

typedef struct {
    double _Complex value;
    int64_t position; /* counted from 1 */
    void *sums;       /* for a result that is a vector */
} Partial;

/* Only if it has several pieces. The one that ends last combines them, in order. */
typedef struct {
    Call call;
    _Atomic uint32_t ended;
    Partial partials[MAX_REDUCTION_PIECES];
} ReductionCall;

/* The bits of a cublasLtEpilogue_t */
enum { RELU = 2, BIAS = 4, DRELU = 8, BGRAD = 16, GELU = 32, DGELU = 64, AUX = 128, BGRADA = 256, BGRADB = 512 };

typedef struct {
    Call call;
    uint32_t epilogue;
    Operand bias, aux;
    Operand row_alphas, row_betas; /* if not NULL, they replace the scalars */
} MatmulCall;

/* Where a call goes. */
typedef struct {
    cudaStream_t stream;
    cublasPointerMode_t pointer_mode;
    bool waits;
} Route;

struct cublasContext {
    Route route;
    cublasAtomicsMode_t atomics_mode;
    cublasMath_t math_mode;
    int multiprocessors;
};

/* Whether there are a device and a BLAS, which each interface asks as it starts. */
bool call_is_possible(void);
/* `route` is NULL for a call that was given no handle. */
cublasStatus_t call_submit(const Route *route, Call *call);
/* The same for one that has passed routine_check. */
cublasStatus_t call_submit_checked(const Route *route, Call *call);

#define REQUIRE(condition, status)                                                                                     \
    do {                                                                                                               \
        if (!(condition))                                                                                              \
            return CUBLAS_STATUS_##status;                                                                             \
    } while (0)

#define CHECK(call)                                                                                                    \
    do {                                                                                                               \
        cublasStatus_t status_ = (call);                                                                               \
        if (status_)                                                                                                   \
            return status_;                                                                                            \
    } while (0)

#endif
