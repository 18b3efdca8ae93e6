/* workers.inc: all routines for one type. The includer defines Real, Element, ELEMENT_TYPE, IS_COMPLEX, the BLAS's
 * LETTER for each of those two types, and the name of the WORK function. */
#include "libs/cublas/typed/workers.h"

#include "libs/common/halves.h"
#include "libs/cublas/cpu/blas.h"
#include "libs/cublas/formats.h"
#include "libs/cublas/routines.h"

#include <inttypes.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <tgmath.h>

#include "job.inc"

#include "convert.inc"

#include "level1.inc"

#include "columns.inc"
#include "level2.inc"
#include "level3.inc"

#include "factor.inc"
#include "tiles.inc"

static void (*const workers[ROUTINE_COUNT])(const Job *job) = {
    [AMAX] = reduce,
    [AMIN] = reduce,
    [ASUM] = reduce,
    [NRM2] = reduce,
    [DOT] = reduce,
    [DOTC] = reduce,
    [AXPY] = update_vectors,
    [COPY] = update_vectors,
    [SWAP] = update_vectors,
    [SCAL] = update_vectors,
    [ROT] = update_vectors,
    [ROTG] = rotg,
#if IS_COMPLEX
    [SYMV] = multiply_columns,
    [SYR] = update_columns,
    [SYR2] = update_columns,
#else
    [ROTM] = update_vectors,
    [ROTMG] = rotmg,
#endif
    [GEMV] = gemv,
    [GBMV] = gbmv,
    [TRMV] = trmv,
    [TRSV] = trsv,
    [TBMV] = tbmv,
    [TBSV] = tbsv,
    [TPMV] = tpmv,
    [TPSV] = tpsv,
    [HEMV] = hemv,
    [HBMV] = hbmv,
    [HPMV] = hpmv,
    [GER] = ger,
    [GERC] = ger,
    [HER] = her,
    [HER2] = her2,
    [HPR] = hpr,
    [HPR2] = hpr2,
    [TPTTR] = pack_or_unpack,
    [TRTTP] = pack_or_unpack,
    [GEMM] = gemm,
    [SYMM] = symm_or_hemm,
    [HEMM] = symm_or_hemm,
    [SYRK] = update_triangle,
    [SYR2K] = update_triangle,
    [SYRKX] = update_triangle,
    [HERK] = update_triangle,
    [HER2K] = update_triangle,
    [HERKX] = update_triangle,
    [TRSM] = trsm_or_trmm,
    [TRMM] = trsm_or_trmm,
    [TRMM_IN_PLACE] = trsm_or_trmm,
    [GEAM] = geam,
    [DGMM] = dgmm,
    [GETRF] = getrf,
    [GETRS] = getrs,
    [GETRI] = getri,
    [MATINV] = matinv,
    [GEQRF] = geqrf,
    [GELS] = gels,
    [MIXED_GEMV] = mixed_gemv,
    [MIXED_GEMM] = mixed_gemm,
    [LT_MATMUL] = lt_matmul,
    [LT_TRANSFORM] = geam,
};

static Element value_of(const Scalar *scalar)
{
    const void *at = scalar->is_copied ? scalar->copy : scalar->at;
    Element value = 0;
    return at ? *view(&value, at, scalar->type, 1, 1) : 0;
}

static enum CBLAS_TRANSPOSE transposition(cublasOperation_t operation)
{
    return operation == CUBLAS_OP_N ? CblasNoTrans : operation == CUBLAS_OP_T ? CblasTrans : CblasConjTrans;
}

void WORK(const void *arguments, LibraryPart part)
{
    const Call *call = arguments;
    Job job = {
        .call = call,
        .scratch = part.scratch,
        .transa = transposition(call->transa),
        .transb = transposition(call->transb),
        .uplo = call->uplo == CUBLAS_FILL_MODE_UPPER ? CblasUpper : CblasLower,
        .side = call->side == CUBLAS_SIDE_LEFT ? CblasLeft : CblasRight,
        .diag = call->diag == CUBLAS_DIAG_UNIT ? CblasUnit : CblasNonUnit,
        .m = (int)call->m,
        .n = (int)call->n,
        .k = (int)call->k,
        .lda = (int)call->a.step,
        .ldb = (int)call->b.step,
        .ldc = (int)call->c.step,
        .alpha = value_of(&call->alpha),
        .beta = value_of(&call->beta),
    };
    blas_enter((char *)part.scratch + WORKER_SCRATCH_BYTES);
    /* A factor of 0 excuses its operands from existing, and so their lists too. */
    bool scales_inputs = call->routine == GEMM || call->routine == MIXED_GEMM || call->routine == GEMV;
    bool reads_inputs = !scales_inputs || job.alpha != 0;

    LibraryRange share = library_share(call->batch * call->pieces, 1, part);
    for (uint64_t unit = share.first; unit < share.first + share.count; unit++) {
        bool is_whole = call->pieces == 1; /* and spared a division */
        job.item = (int64_t)(is_whole ? unit : unit / call->pieces);
        job.piece = (LibraryPart){is_whole ? 0 : unit % call->pieces, call->pieces};
        if (reads_inputs) {
            job.a = item_of(&call->a, job.item);
            job.b = item_of(&call->b, job.item);
        }
        job.c = item_of(&call->c, job.item);
        workers[call->routine](&job);
    }
    blas_leave();
}
